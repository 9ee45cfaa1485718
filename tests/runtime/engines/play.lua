-- As main.lua: love . RUNS NAME…
-- Plays each run through the binding, and prints its hash.
local prowl = require("prowl")

---@param path string
---@return string
local function read(path)
  return assert(io.open(path, "rb")):read("*a")
end

---@param game prowl.Game
---@param row string
---@param events prowl.Event[] Added to
local function play_row(game, row, events)
  local n = {}
  for word in row:gmatch("%S+") do
    n[#n + 1] = tonumber(word)
  end
  assert(n[13] == 0 or game:place_player(n[14], n[15]))
  assert(n[16] == 0 or game:make_noise(n[17], n[18], n[19]))
  assert(n[20] == 0 or game:fire_trigger(n[21], n[20]))
  local input = {
    move_x = n[2], move_y = n[3], aim_x = n[4], aim_y = n[5], pick = n[6], sprint = n[7] == 1,
    crouch = n[8] == 1, unseen = n[9] == 1, use = n[10] == 1, throw_decoy = n[11] == 1, shoot = n[12] == 1,
  }
  for _ = 1, n[1] do
    game:step(input)
    input.pick, input.use, input.throw_decoy, input.shoot = nil, nil, nil, nil
    for _, event in ipairs(game:events()) do
      events[#events + 1] = event
    end
  end
end

-- The values are those in the levels' files.
---@type table<string, fun(game: prowl.Game, events: prowl.Event[])>
local checks = {
  ["bank-heist"] = function(game, events)
    local exit = assert(game:find_name("Getaway"))
    assert(exit.shape == "polygon" and table.concat(exit.points, " ") == "0 0 3 0 3 3.6 0 3.6")
    assert(game:status().outcome == "won" and game:status().cause == exit and game:status().usable == nil)
    assert(events[#events].name == "game-over" and events[#events].entity == exit)
    assert(game:find_id(55).members.asleep == true and game:find_id(999) == nil)
    assert(game:doors()[1].from.x == 13 and game:pickups()[1].is_collected == true)
    assert(game:actors()[1].entity.key == "player 1" and #game:cone(1) == 0 and #game:cone(2) > 0)
    assert(game:lights()[1].radius == 3.8 and #game:light_pool(1) % 6 == 0)
    assert(game:replay():match('^{%s*"format": "prowl%-replay".*}\n$'))
  end,
  docks = function(game)
    assert(game:find_id(23).type == "Captain" and game:find_id(23).properties.rank == 2)
    assert(game:find_id(27).properties.mood == "keen")
  end,
}

function love.load(args)
  for i = 2, #args do
    local path = args[1] .. "/" .. args[i]
    local bytes, events = read(path .. ".prowlrun"), {}
    assert(select(3, prowl.open(bytes:sub(1, -2))) == "truncated")
    local game, second = assert(prowl.open(bytes)), assert(prowl.open(bytes))
    assert(game:replay() == "" and game:record())
    for row in io.lines(path .. ".rows") do
      play_row(game, row, events)
    end
    if checks[args[i]] then
      checks[args[i]](game, events)
    end
    assert(select(3, second:restore(bytes)) == "format")
    assert(second:restore(game:save()))
    game:restart()
    assert(game:status().tick == 0)
    print(args[i] .. " " .. second:hash())
  end
  love.event.quit()
end

-- The usual one waits in a window.
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end
