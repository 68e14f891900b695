-- Arguments: a path, a JSON body or "", a count or 0, a seed, and any number of choices. `Work` in load.py
-- says what they mean.
--
-- There is no `response` function: it would slow wrk down, and so flatter whatever is compared with nginx.

local function filler(choices)
  local at = 0
  local values = {
    choice = function()
      at = (at + math.random(#choices - 1)) % #choices
      return choices[at + 1]
    end,
    unique = function() return string.format("%06d%06d", math.random(0, 999999), math.random(0, 999999)) end,
  }
  local function value(name) return values[name]() end
  return function(text) return (text:gsub("<(%l+)>", value)) end
end

function init(arguments)
  local path, body, among, choices = arguments[1], arguments[2], tonumber(arguments[3]), {}
  math.randomseed(tonumber(arguments[4]))
  for index = 5, #arguments do choices[index - 4] = arguments[index] end
  wrk.path = path
  if body ~= "" then
    wrk.method, wrk.body = "POST", body
    wrk.headers["Content-Type"] = "application/json"
  end

  local template, fill = wrk.format(), filler(choices)
  if among > 0 then
    request = function() return template:format(math.random(0, among - 1)) end
  elseif #choices > 0 and wrk.body then
    request = function() return wrk.format(nil, fill(path), nil, fill(body)) end
  elseif #choices > 0 then
    request = function() return fill(template) end
  end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    '{"replies": %d, "bytes": %d, "microseconds": %d, "p99": %d, "badStatuses": %d, "socketErrors": %d}',
    summary.requests, summary.bytes, summary.duration, latency:percentile(99), errors.status,
    errors.connect + errors.read + errors.write + errors.timeout))
end
