-- Plays any of the three games: love . [LEVEL.prowlrun]
-- WASD moves, Shift sprints, C crouches, E uses and R restarts. A click throws, picks or shoots.
local prowl = require("prowl")
local g = love.graphics
local game ---@type prowl.Game
local input, owed, view = {}, 0, love.math.newTransform()

function love.load(args)
  local bytes = args[1] and assert(io.open(args[1], "rb")):read("*a")
  game = assert(prowl.open(bytes or assert(love.filesystem.read("level.prowlrun"))))
  local low, high, width, height = game.info.bounds_min, game.info.bounds_max, g.getDimensions()
  local scale = 0.9 * math.min(width / (high.x - low.x), height / (high.y - low.y))
  view:translate(width / 2, height / 2):scale(scale, -scale)
  view:translate(-(low.x + high.x) / 2, -(low.y + high.y) / 2)
end

function love.keypressed(_, key)
  input.use = input.use or key == "e"
  if key == "r" then game:restart() end
end

function love.mousepressed(pixel_x, pixel_y)
  local x, y = view:inverseTransformPoint(pixel_x, pixel_y)
  input.aim_x, input.aim_y = x, y
  input.throw_decoy, input.shoot = game.info.mode == "patrol", game.info.mode == "disks"
  for _, actor in ipairs(game.info.mode == "crossing" and game:actors() or {}) do
    if (actor.position.x - x) ^ 2 + (actor.position.y - y) ^ 2 < actor.radius ^ 2 then input.pick = actor.id end
  end
end

function love.update(seconds)
  local held = love.keyboard.isScancodeDown
  owed = math.min(owed + seconds * prowl.TICKS_PER_SECOND, 15)
  while owed >= 1 do
    input.move_x = (held("d") and 1 or 0) - (held("a") and 1 or 0)
    input.move_y = (held("w") and 1 or 0) - (held("s") and 1 or 0)
    input.sprint, input.crouch = held("lshift"), held("c")
    game:step(input)
    input, owed = {}, owed - 1
  end
end

local function ink(rgb, alpha)
  g.setColor(bit.rshift(rgb, 16) / 255, bit.rshift(rgb, 8) % 256 / 255, rgb % 256 / 255, (alpha or 255) / 255)
end

function love.draw()
  local status = game:status()
  g.clear(0.9, 0.89, 0.86)
  ink(0)
  g.print(("%s: %s, score %d"):format(game.info.name, status.outcome, status.score), 8, 8)
  g.applyTransform(view)
  g.setLineStyle("rough")
  for _, it in ipairs(game.entities) do
    ink(it.colour)
    g.setLineWidth(math.max(it.thickness, 0.08))
    if it.shape == "polygon" then g.polygon("line", it.points) end
    if it.shape == "line" and it.kind ~= "door" then g.line(it.points) end
    if it.kind == "switch" then g.circle("fill", it.position.x, it.position.y, 0.25, 4) end
  end
  for _, it in ipairs(game:doors()) do
    ink(it.entity.colour, it.is_open and 50 or 255)
    g.setLineWidth(it.thickness)
    g.line(it.from.x, it.from.y, it.to.x, it.to.y)
  end
  for _, it in ipairs(game:pickups()) do
    ink(it.entity.colour, it.is_collected and 0 or 255)
    g.circle("fill", it.position.x, it.position.y, it.radius, 4)
  end
  for index, it in ipairs(game:actors(owed)) do
    local cone = game:cone(index, owed)
    ink(0xe01b24, 50 + 120 * it.suspicion)
    for i = 1, #cone, 6 do g.polygon("fill", unpack(cone, i, i + 5)) end
    ink(it.colour)
    g.circle("fill", it.position.x, it.position.y, it.radius, 24)
  end
end
