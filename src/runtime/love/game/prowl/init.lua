-- Plays a level of the Prowl editor, in LÖVE or plain LuaJIT. build.lua has libprowl's header, which
-- says more of each member. Here lists count from 1, and an entity is a table or nil.
local ffi = require("ffi")
local build = require((...):gsub("%.init$", "") .. ".build")

---@alias prowl.Vec2 {x: number, y: number} In metres, east and north
---@alias prowl.ErrorCode "format"|"truncated"|"damaged"|"newer"|"mismatch"

---@class prowl.Input
---@field move_x? number
---@field move_y? number
---@field aim_x? number
---@field aim_y? number
---@field pick? integer
---@field sprint? boolean
---@field crouch? boolean
---@field unseen? boolean
---@field use? boolean
---@field throw_decoy? boolean
---@field shoot? boolean

---@class prowl.Info
---@field mode "patrol"|"crossing"|"disks"
---@field name string
---@field briefing string
---@field level_hash string
---@field seed number
---@field bounds_min prowl.Vec2
---@field bounds_max prowl.Vec2
---@field format_version integer
---@field rules_version integer

---@class prowl.Status
---@field outcome "running"|"won"|"lost"
---@field reason string
---@field cause? prowl.Entity
---@field tick integer
---@field score integer
---@field recorded_ticks integer
---@field treasures_left integer
---@field throws_left integer
---@field sightings integer
---@field alarms integer
---@field alarm_ticks_left integer
---@field usable? prowl.Entity
---@field is_lit boolean
---@field crossings integer
---@field ticks_left integer
---@field round integer

---@class prowl.Placed
---@field id integer
---@field entity? prowl.Entity
---@field position prowl.Vec2

---@class prowl.Event: prowl.Placed
---@field name string
---@field text string
---@field tick integer

---@class prowl.Actor: prowl.Placed
---@field kind string
---@field state string
---@field facing prowl.Vec2
---@field height number
---@field radius number
---@field suspicion number
---@field colour integer 0xRRGGBB

---@class prowl.Light: prowl.Placed
---@field radius number
---@field is_on boolean

---@class prowl.Pickup: prowl.Placed
---@field kind "treasure"|"key"
---@field radius number
---@field is_optional boolean
---@field is_collected boolean

---@class prowl.Door
---@field id integer
---@field entity prowl.Entity
---@field from prowl.Vec2
---@field to prowl.Vec2
---@field thickness number
---@field is_open boolean
---@field is_locked boolean

---@class prowl.Entity
---@field kind string
---@field name string
---@field type string
---@field key string
---@field id integer
---@field shape "none"|"point"|"line"|"polygon"
---@field points number[] x, y, x, y…
---@field colour integer 0xRRGGBB
---@field position prowl.Vec2
---@field heading number
---@field radius number
---@field thickness number
---@field height number
---@field is_solid boolean
---@field properties table<string, boolean|number|string> A list or an object is JSON text
---@field members table<string, boolean|number|string>

ffi.cdef(build.declarations)

-- Beside a game that ships, then where it was installed, then wherever the system looks.
local function load_library()
  local name = ({ Windows = "libprowl-0.dll", OSX = "libprowl.0.dylib" })[ffi.os] or "libprowl.so.0"
  local folders = { build.libdir }
  if love and love.filesystem then
    folders = { love.filesystem.getSource(), love.filesystem.getSourceBaseDirectory(), build.libdir }
  end
  for _, folder in ipairs(folders) do
    local is_there, library = pcall(ffi.load, folder .. "/" .. name)
    if is_there then
      return library
    end
  end
  return ffi.load(name)
end
local C = load_library()

local OUTCOMES = { [0] = "running", "won", "lost" }
local SHAPES = { [0] = "none", "point", "line", "polygon" }
local ERROR_CODES = { "format", "truncated", "damaged", "newer", "mismatch" }

-- The names of each struct's members, which the FFI doesn't tell.
---@type table<string, string[]>
local MEMBERS = {}
for body, struct in build.declarations:gsub("/%*.-%*/", ""):gmatch("struct (%b{}) Prowl(%w+);") do
  local names = {}
  for name in body:gmatch("([%w_]+)[,;]") do
    names[#names + 1] = name
  end
  MEMBERS[struct:lower()] = names
end

---@class prowl.Game
---@field info prowl.Info
---@field entities prowl.Entity[] The first is the level itself
---@field handle ffi.cdata* The ProwlGame *, which is closed when it is collected
local Game = {}
Game.__index = Game

-- Calls prowl_game_NAME, and copies the struct that it gives into a table.
---@param game prowl.Game
---@param name string
---@return any
local function get(game, name, ...)
  local struct, copy = C["prowl_game_" .. name](game.handle, ...), {}
  for _, member in ipairs(MEMBERS[name]) do
    local value = struct[member]
    if member == "entity" or member == "cause" or member == "usable" then
      value = game.entities[value + 1]
    elseif ffi.istype("ProwlVec2", value) and member ~= "points" then
      value = { x = value.x, y = value.y }
    elseif ffi.istype("const char *", value) then
      value = ffi.string(value)
    end
    copy[member] = value
  end
  return copy
end

---@param game prowl.Game
---@param name string
---@return any[]
local function list(game, name, ...)
  local items = {}
  for i = 1, C["prowl_game_" .. name .. "_count"](game.handle) do
    items[i] = get(game, name, i - 1, ...)
  end
  return items
end

---@param points any
---@param count integer
---@return number[]
local function flatten(points, count)
  local numbers = {}
  for i = 0, count - 1 do
    numbers[2 * i + 1], numbers[2 * i + 2] = points[i].x, points[i].y
  end
  return numbers
end

---@param game prowl.Game
---@param nth function
---@param entity integer
---@param count integer
local function values(game, nth, entity, count)
  local by_name = {}
  for i = 0, count - 1 do
    local value = nth(game.handle, entity, i)
    local name = ffi.string(value.name)
    if value.type == C.PROWL_VALUE_FLAG then
      by_name[name] = value.number ~= 0
    else
      by_name[name] = value.type == C.PROWL_VALUE_NUMBER and value.number or ffi.string(value.text)
    end
  end
  return by_name
end

---@param game prowl.Game
---@param write function
---@return string
local function fetch(game, write)
  local size = write(game.handle, nil, 0)
  local buffer = ffi.new("char[?]", size)
  return ffi.string(buffer, write(game.handle, buffer, size))
end

---@param error any
---@return nil, string, prowl.ErrorCode
local function refuse(error)
  return nil, ffi.string(error.message), ERROR_CODES[tonumber(error.code)]
end

local prowl = {
  TICKS_PER_SECOND = C.PROWL_TICKS_PER_SECOND,
  NONE = C.PROWL_NONE,
  version = ffi.string(C.prowl_version()),
}

---Opens a .prowlrun file's bytes.
---@param bytes string
---@return prowl.Game? game, string? reason, prowl.ErrorCode? code
function prowl.open(bytes)
  local error = ffi.new("ProwlError")
  local handle = C.prowl_game_open(bytes, #bytes, error)
  if handle == nil then
    return refuse(error)
  end
  local game = setmetatable({ handle = ffi.gc(handle, C.prowl_game_close) }, Game)
  game.info = get(game, "info")
  game.entities = list(game, "entity")
  for i, entity in ipairs(game.entities) do
    entity.shape = SHAPES[tonumber(entity.shape)]
    entity.points = flatten(entity.points, entity.point_count)
    entity.properties = values(game, C.prowl_game_property, i - 1, entity.property_count)
    entity.members = values(game, C.prowl_game_member, i - 1, entity.member_count)
  end
  return game
end

---Plays one tick. With no input, the player stands still.
---@param input? prowl.Input
function Game:step(input)
  C.prowl_game_step(self.handle, ffi.new("ProwlInput", input or {}))
end

function Game:restart()
  C.prowl_game_restart(self.handle)
end

---@return string # As `prowl-cli simulate` prints it
function Game:hash()
  local hash = C.prowl_game_hash(self.handle)
  return ("%08x%08x"):format(tonumber(hash / 2 ^ 32), tonumber(hash % 2 ^ 32))
end

---@return prowl.Status
function Game:status()
  local status = get(self, "status")
  status.outcome = OUTCOMES[tonumber(status.outcome)]
  return status
end

---@return prowl.Event[] # Those of the last tick, in order
function Game:events()
  return list(self, "event")
end

---@param x number
---@param y number
---@return boolean is_taken
function Game:place_player(x, y)
  return C.prowl_game_place_player(self.handle, x, y)
end

---@param x number
---@param y number
---@param loudness? number At 1 it carries as a decoy does
---@return boolean is_taken
function Game:make_noise(x, y, loudness)
  return C.prowl_game_make_noise(self.handle, x, y, loudness or 1)
end

---@param id integer Of the trigger's owner; prowl.NONE is the level
---@param trigger? integer Counting from 1
---@return boolean is_taken
function Game:fire_trigger(id, trigger)
  return C.prowl_game_fire_trigger(self.handle, id, (trigger or 1) - 1)
end

---@param blend? number From 0, the last tick's start, to 1, its end
---@return prowl.Actor[]
function Game:actors(blend)
  return list(self, "actor", blend or 1)
end

---Where an actor would sense the player.
---@param actor integer Its place in actors()
---@param blend? number
---@return number[] # x and y of three corners for each triangle
function Game:cone(actor, blend)
  local cone = C.prowl_game_cone(self.handle, actor - 1, blend or 1)
  return flatten(cone.corners, cone.corner_count)
end

---@return prowl.Door[]
function Game:doors()
  return list(self, "door")
end

---@return prowl.Light[]
function Game:lights()
  return list(self, "light")
end

---@param light integer Its place in lights()
---@return number[] # What it shines on now, laid out as a cone is
function Game:light_pool(light)
  local pool = C.prowl_game_light_pool(self.handle, light - 1)
  return flatten(pool.corners, pool.corner_count)
end

---@return prowl.Pickup[]
function Game:pickups()
  return list(self, "pickup")
end

---@param id integer
---@return prowl.Entity?
function Game:find_id(id)
  return self.entities[C.prowl_game_find_id(self.handle, id) + 1]
end

---@param name string
---@return prowl.Entity?
function Game:find_name(name)
  return self.entities[C.prowl_game_find_name(self.handle, name) + 1]
end

---@return string
function Game:save()
  return fetch(self, C.prowl_game_save)
end

---Takes a save of the same file by the same version of the library.
---@param bytes string
---@return true? is_taken, string? reason, prowl.ErrorCode? code
function Game:restore(bytes)
  local error = ffi.new("ProwlError")
  if C.prowl_game_restore(self.handle, bytes, #bytes, error) then
    return true
  end
  return refuse(error)
end

---Starts recording, in about 100 bytes for each tick. False after tick 0.
---@param max_ticks? integer
---@return boolean
function Game:record(max_ticks)
  return C.prowl_game_record(self.handle, max_ticks or C.PROWL_MAX_RECORDED_TICKS)
end

---@return string # A .replay.json file for the editor, or "" if there is no recording
function Game:replay()
  return fetch(self, C.prowl_game_replay):sub(1, -2)
end

return prowl
