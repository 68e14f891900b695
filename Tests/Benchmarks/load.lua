-- Arguments: a path, then either "post" and a JSON body, or "random", a count and a seed. With "random",
-- the path is a format, which gets a number below that count.
--
-- There is no `response` function: it would slow wrk down, and so flatter whatever is compared with nginx.

function init(arguments)
  local path, mode, value = arguments[1], arguments[2], arguments[3]
  wrk.path = path
  if mode == "post" then
    wrk.method, wrk.body = "POST", value
    wrk.headers["Content-Type"] = "application/json"
  elseif mode == "random" then
    local template, last = wrk.format(), tonumber(value) - 1
    math.randomseed(tonumber(arguments[4]))
    request = function() return template:format(math.random(0, last)) end
  end
end

function done(summary, latency)
  local errors = summary.errors
  print(string.format(
    '{"replies": %d, "bytes": %d, "microseconds": %d, "p99": %d, "badStatuses": %d, "socketErrors": %d}',
    summary.requests, summary.bytes, summary.duration, latency:percentile(99), errors.status,
    errors.connect + errors.read + errors.write + errors.timeout))
end
