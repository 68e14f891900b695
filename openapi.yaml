openapi: 3.1.0
info:
  title: Frontdesk
  version: 0.3.0
  summary: Takes guests' bookings, keeps a timetable and to-dos, and sends messages.
  description: |
    Request schemas give the canonical spelling. The server also reads forms, names in any case or
    with `_` and `-`, numbers and booleans in quotes, and the common ways to write a date. A time with no
    offset, like `2031-03-04 18:00`, is read in the resource's `timeZone` or else the desk's. An optional
    value that is `null` or blank takes its default. A fetched resource can be edited and sent back with its
    `id`. Without one, a change to a read-only field is refused, as are unknown names.

    Replies may gain fields and error codes: ignore those you do not know. A missing value is `null`,
    never left out. Every `GET` also answers `HEAD`.
servers:
  - url: /
security:
  - token: []
  - {}
tags:
  - {name: Messages, description: "Texts to keep or deliver, each with the state of its send screen."}
  - {name: Channels, description: "The named ways that messages go."}
  - {name: To-dos, description: "A list with dates and places. With a geocoder, addresses get coordinates."}
  - {name: Events, description: "Slots with a capacity, and their participants."}
  - {name: Series, description: "Events that repeat, in local time."}
  - {name: Terms, description: "Closures, several dates in one booking, imports and figures."}
  - {name: People, description: "Guests as staff know them, and their cancellations."}
  - {name: Guests, description: "Public events and guests' own bookings, from any origin. Only with the setting `publicBooking`."}
  - {name: Changes, description: "Every write, as a stream."}
  - {name: Settings, description: "The first start, what the owner sets up, and backups."}
  - {name: Tokens, description: "Credentials for people and programs."}
  - {name: Service, description: "Probes, metrics, this file and the web page."}
  - {name: Sandbox, description: "Controls for tests. These exist only with `--sandbox`."}

paths:
  /messages:
    post:
      tags: [Messages]
      operationId: createMessage
      security: [{token: ["messages:write"]}, {}]
      summary: Send a message, or save a draft
      description: |
        In the inbox a message is `sent` at once, or at its `sendAt`. On any other channel it is `sending` until
        it is delivered or the retry schedule runs out. The status is 201 whatever the outcome of the delivery.
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Prefer"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewMessage"}
          text/plain:
            schema: {type: string, minLength: 1, maxLength: 4096, examples: [Backup done]}
      responses:
        "201": {$ref: "#/components/responses/CreatedMessage"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [Messages]
      operationId: listMessages
      security: [{token: ["messages:read"]}, {}]
      summary: List messages
      parameters:
        - {name: state, in: query, schema: {$ref: "#/components/schemas/MessageState"}}
        - {name: channel, in: query, schema: {type: string, maxLength: 254}}
        - {name: to, in: query, description: In any letter case., schema: {type: string, maxLength: 254}}
        - {name: cause, in: query, description: The `id` of the cause., schema: {type: string, format: uuid}}
        - {name: notice, in: query, description: "Only notices, or none.", schema: {type: boolean}}
        - {name: sort, in: query, schema: {type: string, enum: [-createdAt, createdAt], default: -createdAt}}
        - $ref: "#/components/parameters/Q"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Message"}}
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /messages/resend:
    post:
      tags: [Messages]
      operationId: resendMessages
      security: [{token: ["messages:write"]}, {}]
      summary: Send all of a channel's failed messages again
      description: |
        It takes those that the caller may change. One that the channel refuses stays `failed`, and a notice that is
        outdated becomes a `draft`.
      parameters:
        - {name: channel, in: query, required: true, schema: {$ref: "#/components/schemas/ChannelName"}}
      responses:
        "200":
          description: What has become of them.
          content:
            application/json:
              schema:
                type: object
                required: [resentCount, outdatedCount]
                properties:
                  resentCount: {type: integer, minimum: 0}
                  outdatedCount: {type: integer, minimum: 0}
        default: {$ref: "#/components/responses/Problem"}
  /messages/{id}:
    get:
      tags: [Messages]
      operationId: getMessage
      security: [{token: ["messages:read"]}, {}]
      summary: Read a message
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Message"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Messages]
      operationId: updateMessage
      security: [{token: ["messages:write"]}, {}]
      summary: Change a draft or a failed message
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MessagePatch"}
      responses:
        "200": {$ref: "#/components/responses/Message"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotEditable"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Messages]
      operationId: deleteMessage
      security: [{token: ["messages:write"]}, {}]
      summary: Delete a message, which stops further attempts
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /messages/{id}/send:
    post:
      tags: [Messages]
      operationId: sendMessage
      security: [{token: ["messages:write"]}, {}]
      summary: Send a draft, or a failed message again
      description: Starts the retry schedule afresh. Blank text is 422.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
        - $ref: "#/components/parameters/Prefer"
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                retry: {$ref: "#/components/schemas/Retry"}
              additionalProperties: false
              examples: [{retry: false}]
      responses:
        "200": {$ref: "#/components/responses/Message"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotEditable"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /messages/{id}/cancel:
    post:
      tags: [Messages]
      operationId: cancelMessage
      security: [{token: ["messages:write"]}, {}]
      summary: Turn a message that waits for its time or a retry back into a draft
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Message"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotCancellable"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /messages/{id}/attempts:
    get:
      tags: [Messages]
      operationId: listAttempts
      security: [{token: ["messages:read"]}, {}]
      summary: List a message's ended delivery attempts, oldest first
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Attempt"}}
            text/csv:
              schema: {type: string}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}

  /channels:
    get:
      tags: [Channels]
      operationId: listChannels
      security: [{token: ["messages:read"]}, {}]
      summary: List all channels by name, with how each is doing
      responses:
        "200":
          description: The channels. Their URLs are never shown.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Channel"}}
        default: {$ref: "#/components/responses/Problem"}
  /channels/{name}/resume:
    post:
      tags: [Channels]
      operationId: resumeChannel
      security: [{token: ["messages:write"]}, {}]
      summary: End a channel's pause, and retry its waiting messages at once
      parameters:
        - {name: name, in: path, required: true, schema: {$ref: "#/components/schemas/ChannelName"}}
      responses:
        "200":
          description: The channel.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Channel"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}

  /todos:
    post:
      tags: [To-dos]
      operationId: createToDo
      security: [{token: ["todos:write"]}, {}]
      summary: Save a to-do
      description: |
        With a geocoder, an address is looked up first, unless the request brings a coordinate. With
        `remindBefore` it needs `messages:write` too.
      parameters:
        - $ref: "#/components/parameters/SaveAnyway"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody: {$ref: "#/components/requestBodies/NewToDo"}
      responses:
        "201": {$ref: "#/components/responses/CreatedToDo"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/InvalidToDo"}
        "503": {$ref: "#/components/responses/GeocoderUnavailable"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [To-dos]
      operationId: listToDos
      security: [{token: ["todos:read"]}, {}]
      summary: List to-dos
      parameters:
        - name: sort
          in: query
          description: A minus means descending. Nulls are last either way.
          schema: {type: string, enum: [createdAt, dueDate, order, -createdAt, -dueDate, -order], default: createdAt}
        - {name: completed, in: query, schema: {type: boolean}}
        - {name: hasDueDate, in: query, schema: {type: boolean}}
        - name: dueFrom
          in: query
          description: Due at or after this. A whole day starts at midnight in the bound's own offset or zone.
          schema: {$ref: "#/components/schemas/InstantOrDay"}
        - name: dueBefore
          in: query
          description: Due strictly before this.
          schema: {$ref: "#/components/schemas/InstantOrDay"}
        - $ref: "#/components/parameters/TimeZone"
        - $ref: "#/components/parameters/Q"
        - $ref: "#/components/parameters/Tag"
        - name: near
          in: query
          description: A latitude and a longitude. Gives those with a coordinate, nearest first, in place of `sort`.
          schema: {type: string, examples: ["53.27,-9.05"]}
        - name: within
          in: query
          description: With `near`, a number and `m`, `km` or `mi`.
          schema: {type: string, examples: [2km]}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/ToDo"}}
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Sandbox]
      operationId: deleteAllToDos
      security: [{token: ["todos:write"]}, {}]
      summary: Empty the list, as Todo-Backend clients expect
      description: Without `--sandbox` this is 405.
      responses:
        "204": {description: The list is empty.}
        default: {$ref: "#/components/responses/Problem"}
  /todos/validate:
    post:
      tags: [To-dos]
      operationId: validateToDo
      security: [{token: ["todos:write"]}, {}]
      summary: Check a to-do without saving or geocoding it
      requestBody: {$ref: "#/components/requestBodies/NewToDo"}
      responses:
        "200":
          description: The input as it would be saved.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ToDoContent"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /todos/import:
    post:
      tags: [Terms]
      operationId: importToDos
      security: [{token: ["todos:write"]}, {}]
      summary: Import to-dos from a spreadsheet
      description: |
        The body is CSV in UTF-8, of up to 10,000 rows. If any row is wrong nothing is stored, and the 422 names each
        as `rows[LINE].field`. A row that is there already is skipped. Nobody is told.
      parameters:
        - $ref: "#/components/parameters/ImportDryRun"
        - $ref: "#/components/parameters/DateOrder"
        - {name: timeZone, in: query, description: For the rows that name none., schema: {type: string}}
        - $ref: "#/components/parameters/Column"
      requestBody:
        required: true
        content:
          text/csv:
            schema: {type: string}
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "200": {$ref: "#/components/responses/Imported"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /todos/{id}:
    get:
      tags: [To-dos]
      operationId: getToDo
      security: [{token: ["todos:read"]}, {}]
      summary: Read a to-do
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/ToDo"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [To-dos]
      operationId: updateToDo
      security: [{token: ["todos:write"]}, {}]
      summary: Change a to-do
      description: |
        A merge patch: an absent field is kept and `null` clears one. With a geocoder, a changed address
        is looked up, unless the request brings a new coordinate. The old one never outlives its address.
        A `coordinate` with only one of its members is merged into the present one.

        Completing a to-do that repeats makes the next one, once only. Giving a to-do reminders, or changing
        anything but `completed` on one that has them, needs `messages:write` too.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/SaveAnyway"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ToDoFields"}
            example: {completed: true, dueDate: null}
      responses:
        "200": {$ref: "#/components/responses/ToDo"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/InvalidToDo"}
        "503": {$ref: "#/components/responses/GeocoderUnavailable"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [To-dos]
      operationId: deleteToDo
      security: [{token: ["todos:write"]}, {}]
      summary: Delete a to-do
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}

  /events:
    post:
      tags: [Events]
      operationId: createEvent
      security: [{token: ["events:write"]}, {}]
      summary: Create an event
      description: With `participants` it needs `participants:write` too.
      parameters:
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewEvent"}
      responses:
        "201": {$ref: "#/components/responses/CreatedEvent"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [Events]
      operationId: listEvents
      security: [{token: ["events:read"]}, {}]
      summary: List events by start, then creation
      parameters:
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/Before"
        - $ref: "#/components/parameters/TimeZone"
        - $ref: "#/components/parameters/Q"
        - $ref: "#/components/parameters/Tag"
        - $ref: "#/components/parameters/Host"
        - $ref: "#/components/parameters/Seats"
        - name: endsAfter
          in: query
          description: Not over by then, so events that are under way count too. One with no end is over once it has started.
          schema: {$ref: "#/components/schemas/InstantOrDay"}
        - {name: selectable, in: query, schema: {type: boolean}}
        - {name: seriesId, in: query, schema: {type: string, format: uuid}}
        - name: guestId
          in: query
          description: Where this guest has a booking or a cancellation. It needs `participants:read` too.
          schema: {type: string, format: uuid}
        - {name: sort, in: query, schema: {type: string, enum: [startDate, -startDate], default: startDate}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Event"}}
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /events/next-available:
    get:
      tags: [Events]
      operationId: getNextAvailableEvent
      security: [{token: ["events:read"]}, {}]
      summary: Find the first selectable event
      description: The earliest that is bookable, has a free seat and has not started; of equals, the oldest.
      parameters:
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/Before"
        - $ref: "#/components/parameters/TimeZone"
        - $ref: "#/components/parameters/Q"
        - $ref: "#/components/parameters/Tag"
        - $ref: "#/components/parameters/Host"
        - $ref: "#/components/parameters/Seats"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Event"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NoAvailableEvent"}
        default: {$ref: "#/components/responses/Problem"}
  /events/next-available/participants:
    post:
      tags: [Events]
      operationId: bookNextAvailableEvent
      security: [{token: ["participants:write"]}, {}]
      summary: Select the first selectable event where the party fits and book it, in one step
      description: If that event already has the `email`, this is 409 `already_booked`; no later event is tried.
      parameters:
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/Before"
        - $ref: "#/components/parameters/TimeZone"
        - $ref: "#/components/parameters/Q"
        - $ref: "#/components/parameters/Tag"
        - $ref: "#/components/parameters/Host"
        - $ref: "#/components/parameters/Seats"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody: {$ref: "#/components/requestBodies/NewParticipant"}
      responses:
        "201": {$ref: "#/components/responses/CreatedParticipant"}
        "404": {$ref: "#/components/responses/NoAvailableEvent"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /events/import:
    post:
      tags: [Terms]
      operationId: importEvents
      security: [{token: ["events:write"]}, {}]
      summary: Import events from a spreadsheet
      description: |
        The body is CSV in UTF-8, of up to 10,000 rows. If any row is wrong nothing is stored, and the 422 names each
        as `rows[LINE].field`. A row that is there already is skipped. Nobody is told. A row with a `repeat` or a
        `weekday` becomes a series, and a sheet can make up to 15,000 dates.
      parameters:
        - $ref: "#/components/parameters/ImportDryRun"
        - $ref: "#/components/parameters/DateOrder"
        - {name: timeZone, in: query, description: For the rows that name none., schema: {type: string}}
        - $ref: "#/components/parameters/Column"
      requestBody:
        required: true
        content:
          text/csv:
            schema: {type: string}
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "200": {$ref: "#/components/responses/Imported"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /events/filters:
    get:
      tags: [Events]
      operationId: getEventFilters
      security: [{token: ["events:read"]}, {}]
      summary: List the tags, hosts and places in use
      responses:
        "200": {$ref: "#/components/responses/Filters"}
        default: {$ref: "#/components/responses/Problem"}
  /events/validate:
    post:
      tags: [Events]
      operationId: validateEvent
      security: [{token: ["events:write"]}, {}]
      summary: Check an event and find its clashes, without saving it
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewEvent"}
      responses:
        "200":
          description: The fields as they would be saved.
          content:
            application/json:
              schema: {type: object, required: [clashes], properties: {clashes: {$ref: "#/components/schemas/Clashes"}}}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /events/{id}:
    get:
      tags: [Events]
      operationId: getEvent
      security: [{token: ["events:read"]}, {}]
      summary: Read an event
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Event"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Events]
      operationId: updateEvent
      security: [{token: ["events:write"]}, {}]
      summary: Change an event
      description: |
        A merge patch: an absent field is kept and `null` clears one. On an occurrence, a field that is changed
        no longer follows the series, until it is changed back.
      parameters:
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/EventPatch"}
      responses:
        "200": {$ref: "#/components/responses/Event"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CapacityBelowBookings"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Events]
      operationId: deleteEvent
      security: [{token: ["events:write"]}, {}]
      summary: Delete an event
      description: An occurrence's day is added to the `except` of its series.
      parameters:
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/Id"
        - name: force
          in: query
          description: Delete its participants too, who are told that it is cancelled unless it has ended. Needs `participants:write`.
          schema: {type: boolean, default: false}
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/HasBookings"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /events/{id}/preview:
    post:
      tags: [Events]
      operationId: previewEvent
      security: [{token: ["events:write"]}, {}]
      summary: Ask what a change to an event would do, without making it
      description: The body is that of a `PATCH`, or sets `cancel` to ask about cancelling it.
      parameters:
        - $ref: "#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - $ref: "#/components/schemas/EventPatch"
                - {type: object, required: [cancel], properties: {cancel: {type: boolean}}, additionalProperties: false}
      responses:
        "200": {$ref: "#/components/responses/Effect"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CapacityBelowBookings"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /events/{id}/cancel:
    post:
      tags: [Events]
      operationId: cancelEvent
      security: [{token: ["events:write"]}, {}]
      summary: Cancel an event for good
      description: |
        It stays on record with its participants, and is `not_bookable`. Asking again changes nothing.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Cancellation"}
      responses:
        "200": {$ref: "#/components/responses/Event"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /events/{id}/participants:
    post:
      tags: [Events]
      operationId: bookEvent
      security: [{token: ["participants:write"]}, {}]
      summary: Book seats, or join the waitlist
      parameters:
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/Id"
        - name: walkIn
          in: query
          description: Also after the start, or when not bookable. Never past the capacity, or into a cancelled event.
          schema: {type: boolean, default: false}
        - $ref: "#/components/parameters/AddSeats"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody: {$ref: "#/components/requestBodies/NewParticipant"}
      responses:
        "201": {$ref: "#/components/responses/CreatedParticipant"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [Events]
      operationId: listParticipants
      security: [{token: ["participants:read"]}, {token: ["checkin:write"]}, {}]
      summary: List an event's booked or waiting participants, oldest first
      parameters:
        - $ref: "#/components/parameters/Id"
        - {name: status, in: query, schema: {type: string, enum: [booked, waiting], default: booked}}
        - name: firstVisit
          in: query
          description: Whether the party is a guest's who has a seat at no earlier event that took place.
          schema: {type: boolean}
        - $ref: "#/components/parameters/Q"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Participant"}}
            text/csv:
              schema: {type: string}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
  /events/{id}/participants/{participantId}:
    get:
      tags: [Events]
      operationId: getParticipant
      security: [{token: ["participants:read"]}, {token: ["checkin:write"]}, {}]
      summary: Read a participant
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/ParticipantId"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Participant"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Events]
      operationId: updateParticipant
      security: [{token: ["participants:write"]}, {token: ["checkin:write"]}, {}]
      summary: Change a participant
      description: |
        A merge patch. A new `email` replaces the secret in `manageUrl`, and gets the confirmation. To give the
        booking to another person, set `note` and `answers` to `null` too.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/ParticipantId"
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ParticipantPatch"}
      responses:
        "200": {$ref: "#/components/responses/Participant"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Events]
      operationId: deleteParticipant
      security: [{token: ["participants:write"]}, {}]
      summary: Delete a booking, whose seats go to those who wait
      description: It leaves no cancellation.
      parameters:
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/ParticipantId"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /events/{id}/participants/{participantId}/cancel:
    post:
      tags: [Events]
      operationId: cancelParticipant
      security: [{token: ["participants:write"]}, {token: ["checkin:write"]}, {}]
      summary: Cancel for a guest who has phoned, or record a no-show
      description: |
        By default the kind is `no_show` for a party that is not checked in once the event has started, and otherwise `late`
        or `early` by its rules. A no-show gets no notice. `checkin:write` records only no-shows.
        A no-show is refused before the start, and for a party that is checked in.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/ParticipantId"
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        content:
          application/json:
            schema: {type: object, properties: {kind: {$ref: "#/components/schemas/CancellationKind"}}, additionalProperties: false}
      responses:
        "200": {$ref: "#/components/responses/BookingCancellation"}
        "204": {description: "The party was waiting, which leaves no cancellation."}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /events/{id}/participants/{participantId}/seat:
    post:
      tags: [Events]
      operationId: seatParticipant
      security: [{token: ["participants:write"]}, {token: ["checkin:write"]}, {}]
      summary: Seat a waiting party that fits, also after the start
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/ParticipantId"
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/AddSeats"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "200": {$ref: "#/components/responses/Participant"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /events/{id}/participants/{participantId}/move:
    post:
      tags: [Events]
      operationId: moveParticipant
      security: [{token: ["participants:write"]}, {}]
      summary: Move a party to free seats at another event
      description: |
        It keeps its id and its link, and is no longer checked in. Moving it to where it is changes nothing.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/ParticipantId"
        - {name: walkIn, in: query, description: As when booking., schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Move"}
      responses:
        "200": {$ref: "#/components/responses/Participant"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /events/{id}/participants/{participantId}/resend:
    post:
      tags: [Events]
      operationId: resendBooking
      security: [{token: ["participants:write"]}, {}]
      summary: Tell a party its booking again
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/ParticipantId"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/IdempotencyKey"
      responses:
        "202": {$ref: "#/components/responses/Participant"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CannotNotify"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /events/{id}/messages:
    post:
      tags: [Events]
      operationId: writeToEvent
      security: [{token: ["participants:write", "messages:write"]}, {}]
      summary: Write to an event's people
      description: |
        Each address gets one `event.message` notice, also after the event has ended. With notices off it goes as a
        message to one person would. At most 2,000 addresses.
      parameters:
        - $ref: "#/components/parameters/Id"
        - {name: dryRun, in: query, description: "Only count. `text` may be left out.", schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ClassMessage"}
      responses:
        "200":
          description: The result of a dry run.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Recipients"}
        "202":
          description: The notices are queued.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Recipients"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CannotNotify"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /participants:
    get:
      tags: [Events]
      operationId: findParticipants
      security: [{token: ["participants:read"]}, {}]
      summary: List participants across events, oldest first
      parameters:
        - {name: email, in: query, description: In any letter case., schema: {type: string, maxLength: 254}}
        - $ref: "#/components/parameters/GuestId"
        - {name: seriesId, in: query, schema: {type: string, format: uuid}}
        - {name: status, in: query, schema: {$ref: "#/components/schemas/ParticipantStatus"}}
        - $ref: "#/components/parameters/Q"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Participant"}}
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Events]
      operationId: erasePerson
      security: [{token: ["participants:write", "messages:write", "todos:write"]}, {}]
      summary: Erase a person, and tell them nothing
      description: |
        Deletes the guest with this address, her bookings and cancellations, the messages sent to it, and the to-dos'
        reminders that would go to it. The seats go to those who wait. An `email` that is no address, and that nothing
        has, is 400.
      parameters:
        - $ref: "#/components/parameters/Notify"
        - {name: email, in: query, required: true, schema: {type: string, minLength: 1, maxLength: 254}}
      responses:
        "204": {description: Nothing of them is left.}
        default: {$ref: "#/components/responses/Problem"}

  /guests:
    post:
      tags: [People]
      operationId: createGuest
      security: [{token: ["participants:write"]}, {}]
      summary: Create a guest
      description: |
        A booking with a new address makes one too.
      parameters:
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GuestFields", required: [email]}
      responses:
        "201": {$ref: "#/components/responses/CreatedGuest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/GuestExists"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [People]
      operationId: listGuests
      security: [{token: ["participants:read"]}, {}]
      summary: List guests, oldest first
      parameters:
        - {name: email, in: query, description: In any letter case., schema: {type: string, maxLength: 254}}
        - $ref: "#/components/parameters/Q"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Guest"}}
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /guests/import:
    post:
      tags: [Terms]
      operationId: importGuests
      security: [{token: ["participants:write"]}, {}]
      summary: Import guests from a spreadsheet
      description: |
        The body is CSV in UTF-8, of up to 10,000 rows. If any row is wrong nothing is stored, and the 422 names each
        as `rows[LINE].field`. A row that is there already is skipped. Nobody is told.
      parameters:
        - $ref: "#/components/parameters/ImportDryRun"
        - $ref: "#/components/parameters/DateOrder"
        - {name: timeZone, in: query, description: For the rows that name none., schema: {type: string}}
        - $ref: "#/components/parameters/Column"
      requestBody:
        required: true
        content:
          text/csv:
            schema: {type: string}
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "200": {$ref: "#/components/responses/Imported"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /guests/{id}:
    get:
      tags: [People]
      operationId: getGuest
      security: [{token: ["participants:read"]}, {}]
      summary: Read a guest
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Guest"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [People]
      operationId: updateGuest
      security: [{token: ["participants:write"]}, {}]
      summary: Change a guest
      description: |
        A merge patch. A new `email` goes onto her bookings too and replaces all her links. It gets a confirmation of each
        booking whose event has not ended. Her waiting messages and her to-dos' reminders follow it.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GuestFields"}
      responses:
        "200": {$ref: "#/components/responses/Guest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/GuestExists"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [People]
      operationId: eraseGuest
      security: [{token: ["participants:write", "messages:write", "todos:write"]}, {}]
      summary: Erase a guest, as `DELETE /participants` does
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Nothing of her is left.}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /guests/{id}/export:
    get:
      tags: [People]
      operationId: exportGuest
      security: [{token: ["participants:read", "messages:read", "todos:read"]}, {}]
      summary: Read all that is held about a guest
      description: |
        It has all that erasing her would remove, and none of her links.
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The document.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GuestExport"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
  /cancellations:
    get:
      tags: [People]
      operationId: listCancellations
      security: [{token: ["participants:read"]}, {}]
      summary: List cancellations, oldest first
      description: |
        A guest's cancelling leaves one, as does `POST …/cancel`. They are deleted with their event.
      parameters:
        - {name: eventId, in: query, schema: {type: string, format: uuid}}
        - $ref: "#/components/parameters/GuestId"
        - {name: kind, in: query, schema: {$ref: "#/components/schemas/CancellationKind"}}
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/BookingCancellation"}}
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /cancellations/{id}:
    get:
      tags: [People]
      operationId: getCancellation
      security: [{token: ["participants:read"]}, {}]
      summary: Read a cancellation
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/BookingCancellation"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [People]
      operationId: deleteCancellation
      security: [{token: ["participants:write"]}, {}]
      summary: Take a cancellation out of a guest's history
      description: |
        The booking does not come back.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}

  /series:
    post:
      tags: [Series]
      operationId: createSeries
      security: [{token: ["events:write"]}, {}]
      summary: Create a series and its occurrences
      description: |
        They are ordinary events with a `seriesId`. They exist for 366 days from now or from the start, whichever is
        later, and always at least the next one. None is made in the past.
      parameters:
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSeries"}
      responses:
        "201": {$ref: "#/components/responses/CreatedSeries"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [Series]
      operationId: listSeries
      security: [{token: ["events:read"]}, {}]
      summary: List series, oldest first
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Series"}}
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /series/validate:
    post:
      tags: [Series]
      operationId: validateSeries
      security: [{token: ["events:write"]}, {}]
      summary: Check a series and preview its occurrences, without saving it
      parameters:
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 10}}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewSeries"}
      responses:
        "200":
          description: The input as it would be saved.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/SeriesPreview"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /series/{id}:
    get:
      tags: [Series]
      operationId: getSeries
      security: [{token: ["events:read"]}, {}]
      summary: Read a series
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Series"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Series]
      operationId: updateSeries
      security: [{token: ["events:write"]}, {}]
      summary: Change a series, and its occurrences that have not started
      description: |
        A merge patch. An occurrence keeps its id, its bookings, and the fields that were changed on it. One that the
        rule no longer has is deleted; if anyone is booked it is cancelled and stays, with `seriesId: null`.
        A change that any occurrence must refuse changes none.

        With `from`, the series ends before that day, and the reply is a new one that takes over the later events with
        their ids and bookings. A course stays one series, and its later dates keep their days.
      parameters:
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/FromDay"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SeriesPatch"}
      responses:
        "200": {$ref: "#/components/responses/Series"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CapacityBelowBookings"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Series]
      operationId: deleteSeries
      security: [{token: ["events:write"]}, {}]
      summary: Delete a series, and its occurrences that have not started
      description: |
        Those with bookings are cancelled and stay, with `seriesId: null`. Their participants are told.
      parameters:
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /series/{id}/messages:
    post:
      tags: [Series]
      operationId: writeToSeries
      security: [{token: ["participants:write", "messages:write"]}, {}]
      summary: Write to the people of a series' coming dates
      description: |
        Each address gets one `event.message` notice, also after the event has ended. With notices off it goes as a
        message to one person would. At most 2,000 addresses.
      parameters:
        - $ref: "#/components/parameters/Id"
        - {name: dryRun, in: query, description: "Only count. `text` may be left out.", schema: {type: boolean, default: false}}
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ClassMessage"}
      responses:
        "200":
          description: The result of a dry run.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Recipients"}
        "202":
          description: The notices are queued.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Recipients"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CannotNotify"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /series/{id}/preview:
    post:
      tags: [Series]
      operationId: previewSeries
      security: [{token: ["events:write"]}, {}]
      summary: Ask what a change to a series would do, without making it
      description: The body is that of a `PATCH`, or sets `delete` to ask about deleting it.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/FromDay"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - $ref: "#/components/schemas/SeriesPatch"
                - {type: object, required: [delete], properties: {delete: {type: boolean}}, additionalProperties: false}
      responses:
        "200": {$ref: "#/components/responses/Effect"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/CapacityBelowBookings"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}

  /series/{id}/participants:
    post:
      tags: [Terms]
      operationId: enrol
      security: [{token: ["participants:write"]}, {}]
      summary: Book several dates of a series
      description: |
        All of the dates or none: the next `count` that are not started, closed or cancelled, or a whole course.
        A latecomer gets those that are left.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewEnrolment"}
      responses:
        "201": {$ref: "#/components/responses/CreatedEnrolment"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /enrolments/{id}:
    get:
      tags: [Terms]
      operationId: getEnrolment
      security: [{token: ["participants:read"]}, {}]
      summary: Read the dates that were booked together
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Enrolment"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Terms]
      operationId: deleteEnrolment
      security: [{token: ["participants:write"]}, {}]
      summary: Give up the dates that have not started
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Given up.}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /closures:
    post:
      tags: [Terms]
      operationId: createClosure
      security: [{token: ["events:write"]}, {}]
      summary: Close the desk for some days
      description: |
        No series has a date on them. Dates with bookings are cancelled, and their people are told. Single events, and
        dates that have started, stay. A course gets new last dates. At most 1,000 closures.
      parameters:
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewClosure"}
      responses:
        "201": {$ref: "#/components/responses/CreatedClosure"}
        "404": {$ref: "#/components/responses/NotFound"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [Terms]
      operationId: listClosures
      security: [{token: ["events:read"]}, {}]
      summary: List closures by their first day
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Closure"}}
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /closures/preview:
    post:
      tags: [Terms]
      operationId: previewClosure
      security: [{token: ["events:write"]}, {}]
      summary: Ask what a closure would do, without making it
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewClosure"}
      responses:
        "200": {$ref: "#/components/responses/Effect"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /closures/{id}:
    get:
      tags: [Terms]
      operationId: getClosure
      security: [{token: ["events:read"]}, {}]
      summary: Read a closure
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Closure"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Terms]
      operationId: updateClosure
      security: [{token: ["events:write"]}, {}]
      summary: Change a closure
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ClosurePatch"}
      responses:
        "200": {$ref: "#/components/responses/Closure"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Terms]
      operationId: deleteClosure
      security: [{token: ["events:write"]}, {}]
      summary: Delete a closure
      description: |
        Its dates come back, but no cancelled booking does. A course that has bookings stays as it is.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/Notify"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /reports/attendance:
    get:
      tags: [Terms]
      operationId: getAttendance
      security: [{token: ["events:read"]}, {}]
      summary: Sum up seats and attendance
      description: |
        Cancelled events are left out. The figures outlive `keepGuests` and erasure.
      parameters:
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/Before"
        - $ref: "#/components/parameters/TimeZone"
        - {name: by, in: query, schema: {type: string, enum: [title, host, month], default: title}}
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: A row for each group.
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Attendance"}}
            text/csv:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /public:
    get:
      tags: [Guests]
      operationId: getPublicDesk
      security: []
      summary: Read the desk's name, zone and look
      responses:
        "200":
          description: The desk.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Desk"
                  - type: object
                    required: [language, sendsEmail, intro, accentColor, links, hasLogo]
                    properties:
                      language: {type: string, description: For a guest who has none of her own.}
                      sendsEmail: {type: boolean, description: Whether a guest gets e-mail about a booking.}
                      intro: {type: [string, "null"]}
                      accentColor: {type: [string, "null"]}
                      links: {type: array, items: {$ref: "#/components/schemas/Link"}}
                      hasLogo: {type: boolean}
        default: {$ref: "#/components/responses/Problem"}
  /public/events:
    get:
      tags: [Guests]
      operationId: listPublicEvents
      security: []
      summary: List the public events that have not started, by start
      parameters:
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/Before"
        - $ref: "#/components/parameters/TimeZone"
        - $ref: "#/components/parameters/Q"
        - $ref: "#/components/parameters/Tag"
        - $ref: "#/components/parameters/Host"
        - $ref: "#/components/parameters/Seats"
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/PublicEvent"}}
        default: {$ref: "#/components/responses/Problem"}
  /public/events/next-available:
    get:
      tags: [Guests]
      operationId: getNextAvailablePublicEvent
      security: []
      summary: Find the first public event that can be booked
      parameters:
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/Before"
        - $ref: "#/components/parameters/TimeZone"
        - $ref: "#/components/parameters/Q"
        - $ref: "#/components/parameters/Tag"
        - $ref: "#/components/parameters/Host"
        - $ref: "#/components/parameters/Seats"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/PublicEvent"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NoAvailableEvent"}
        default: {$ref: "#/components/responses/Problem"}
  /public/events/next-available/bookings:
    post:
      tags: [Guests]
      operationId: bookNextAvailablePublicEvent
      security: []
      summary: Book the first public event where the party fits
      parameters:
        - $ref: "#/components/parameters/From"
        - $ref: "#/components/parameters/Before"
        - $ref: "#/components/parameters/TimeZone"
        - $ref: "#/components/parameters/Q"
        - $ref: "#/components/parameters/Tag"
        - $ref: "#/components/parameters/Host"
        - $ref: "#/components/parameters/Seats"
        - $ref: "#/components/parameters/GuestIdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewBooking"}
      responses:
        "201": {$ref: "#/components/responses/CreatedBooking"}
        "404": {$ref: "#/components/responses/NoAvailableEvent"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Problem"}
  /public/events/filters:
    get:
      tags: [Guests]
      operationId: getPublicFilters
      security: []
      summary: List the tags, hosts and places of public events
      responses:
        "200": {$ref: "#/components/responses/Filters"}
        default: {$ref: "#/components/responses/Problem"}
  /public/events/{id}:
    get:
      tags: [Guests]
      operationId: getPublicEvent
      security: []
      summary: Read a public event
      description: |
        Any other event is 404, like one that does not exist.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/PublicEvent"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
  /public/events/{id}/bookings:
    post:
      tags: [Guests]
      operationId: bookPublicEvent
      security: []
      summary: Book a public event, or join its waitlist
      description: |
        An address that has booked already is taken like any other, and only its notice says so.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/GuestIdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewBooking"}
      responses:
        "201": {$ref: "#/components/responses/CreatedBooking"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Problem"}
  /public/bookings/{secret}:
    get:
      tags: [Guests]
      operationId: getBooking
      security: []
      summary: Read a booking
      description: |
        The secret works even if the event is not public.
      parameters:
        - $ref: "#/components/parameters/Secret"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Booking"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Guests]
      operationId: updateBooking
      security: []
      summary: Change a booking's seats, until the event starts
      parameters:
        - $ref: "#/components/parameters/Secret"
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BookingPatch"}
      responses:
        "200": {$ref: "#/components/responses/Booking"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Guests]
      operationId: cancelBooking
      security: []
      summary: Cancel a booking, until the event starts
      description: A booking that has seats leaves a cancellation, which is `late` while the booking `isLate`.
      parameters:
        - $ref: "#/components/parameters/Secret"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Cancelled.}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Problem"}
  /public/bookings/{secret}/move:
    post:
      tags: [Guests]
      operationId: moveBooking
      security: []
      summary: Move a booking to free seats at another event
      description: |
        The target must pass every test of a new booking. Answers that the booking has count for its questions. The id and
        the link stay. Moving it to where it is changes nothing.
      parameters:
        - $ref: "#/components/parameters/Secret"
        - $ref: "#/components/parameters/IfMatch"
        - $ref: "#/components/parameters/GuestIdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BookingMove"}
      responses:
        "200": {$ref: "#/components/responses/Booking"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Problem"}
  /public/bookings/{secret}/calendar.ics:
    get:
      tags: [Guests]
      operationId: getBookingCalendar
      security: []
      summary: Read a booking as a calendar entry
      parameters:
        - $ref: "#/components/parameters/Secret"
      responses:
        "200": {$ref: "#/components/responses/Calendar"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
  /public/series/{id}:
    get:
      tags: [Guests]
      operationId: getPublicSeries
      security: []
      summary: Read a course, or the next dates of a series
      parameters:
        - $ref: "#/components/parameters/Id"
      responses:
        "200":
          description: The series.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/PublicSeries"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
  /public/series/{id}/bookings:
    post:
      tags: [Guests]
      operationId: bookPublicSeries
      security: []
      summary: Book a course, or several dates of a series
      description: |
        All of the dates or none: the next `count` that are not started, closed or cancelled, or a whole course.
        Only a course has a waitlist, from which a party is promoted once it fits on every date.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/GuestIdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewPublicEnrolment"}
      responses:
        "201": {$ref: "#/components/responses/CreatedPublicEnrolment"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Problem"}
  /public/enrolments/{secret}:
    get:
      tags: [Guests]
      operationId: getPublicEnrolment
      security: []
      summary: Read the dates that were booked together
      parameters:
        - $ref: "#/components/parameters/Secret"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/PublicEnrolment"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Guests]
      operationId: cancelPublicEnrolment
      security: []
      summary: Give up all the dates that are left
      description: |
        Leaving a course counts as at most one late cancellation.
      parameters:
        - $ref: "#/components/parameters/Secret"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Given up.}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/NotBooked"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Problem"}
  /public/closures:
    get:
      tags: [Guests]
      operationId: listPublicClosures
      security: []
      summary: List the closures that are not over
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/PublicClosure"}}
        default: {$ref: "#/components/responses/Problem"}
  /public/guests/link:
    post:
      tags: [Guests]
      operationId: askForGuestLink
      security: []
      summary: Ask for the link to all bookings of an address
      description: |
        The reply is the same for any address. A guest's mailbox gets a `guest.link` notice, up to five in 24 hours. Each
        link works for 30 days.
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [email], properties: {email: {type: string, format: email, maxLength: 254}}, additionalProperties: false}
      responses:
        "202": {description: Accepted.}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Problem"}
  /public/guests/{secret}:
    get:
      tags: [Guests]
      operationId: getGuestPage
      security: []
      summary: Read a guest's coming bookings
      parameters:
        - $ref: "#/components/parameters/GuestSecret"
      responses:
        "200":
          description: The guest and her bookings.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/GuestPage"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
  /public/calendar.ics:
    get:
      tags: [Guests]
      operationId: getPublicCalendar
      security: []
      summary: Subscribe to the public events
      description: |
        Those that have not ended 30 days ago. Beyond about 4 MiB the farthest dates are left out. With no end, an
        entry lasts an hour.
      parameters:
        - $ref: "#/components/parameters/Tag"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Calendar"}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
  /book:
    get:
      tags: [Guests]
      operationId: getBookingPage
      security: []
      summary: Show the guest's page
      description: |
        The query may have `lang`, a filter (`tag`, `host`, and a day as `from`), or the id of an `event` or a `course`
        to open. Anything else is ignored. The sites in the setting `embedOrigins` may frame it.
      responses:
        "200":
          description: The page.
          content:
            text/html:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /book/{secret}:
    get:
      tags: [Guests]
      operationId: getManagePage
      security: []
      summary: Show a booking's page, which is its `manageUrl`
      parameters:
        - $ref: "#/components/parameters/Secret"
      responses:
        "200":
          description: The page.
          content:
            text/html:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /book/me:
    get:
      tags: [Guests]
      operationId: getLinkPage
      security: []
      summary: Show the form that asks for a guest's link
      responses:
        "200":
          description: The page.
          content:
            text/html:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /book/me/{secret}:
    get:
      tags: [Guests]
      operationId: getMyBookingsPage
      security: []
      summary: Show a guest's own page
      parameters:
        - $ref: "#/components/parameters/GuestSecret"
      responses:
        "200":
          description: The page.
          content:
            text/html:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}

  /book/dates/{secret}:
    get:
      tags: [Guests]
      operationId: getEnrolmentPage
      security: []
      summary: Show the dates that were booked together
      parameters:
        - $ref: "#/components/parameters/Secret"
      responses:
        "200":
          description: The page.
          content:
            text/html:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}
  /calendar.ics:
    get:
      tags: [Events]
      operationId: getCalendar
      security: [{token: ["calendar:read"]}, {}]
      summary: Subscribe to the events, and to the to-dos
      description: |
        The events that have not ended 30 days ago, and the open to-dos that have a date. Beyond about 4 MiB the farthest
        dates are left out. With no end, an entry lasts an hour. A token's `feed` takes the place of `types` and `tag`.
      parameters:
        - name: types
          in: query
          description: By default `event`.
          explode: false
          schema: {type: array, minItems: 1, items: {type: string, enum: [event, todo]}}
        - $ref: "#/components/parameters/Tag"
        - name: token
          in: query
          description: For calendar apps, which send no headers. It may have no scope but `calendar:read`.
          schema: {type: string, maxLength: 254}
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Calendar"}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}

  /changes:
    get:
      tags: [Changes]
      operationId: streamChanges
      summary: Follow every write as Server-Sent Events
      description: |
        Each `event` is the kind, a dot, and `created`, `updated` or `deleted`; a
        booking updates its event. Its `data` is a `Change`. Ids rise, but are not consecutive.

        The stream starts from now, or resumes after an id of the last 24 hours with no gap and no
        repeat. Any other id gets a `reset` event with the data `{}`: load the lists again. A comment
        line comes after 15 seconds with nothing to send.

        The participants that are created or deleted with their event are not announced one by one.

        A token gets only the kinds that it may read, and its stream ends when it expires or is deleted.
      parameters:
        - name: types
          in: query
          description: The kinds to follow. By default `message`, `todo` and `event`.
          explode: false
          schema: {type: array, minItems: 1, items: {type: string, enum: [message, todo, event, participant, guest, cancellation, series, closure, settings]}}
        - {name: after, in: query, description: "The id to resume after.", schema: {type: string}}
        - name: Last-Event-ID
          in: header
          description: Like `after`, which it overrides. Browsers send it when they reconnect.
          schema: {type: string}
      responses:
        "200":
          description: A stream that stays open.
          content:
            text/event-stream:
              schema: {type: string}
              x-data-schema: {$ref: "#/components/schemas/Change"}
              example: |+
                id: 1930383000000042
                event: todo.deleted
                data: {"id":"01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35","resource":null}

        default: {$ref: "#/components/responses/Problem"}

  /setup:
    post:
      tags: [Settings]
      operationId: setUp
      security: []
      summary: Become the first owner
      description: |
        A start with `--setup` prints the code while the store has no owner. It works once, for 30 minutes. A client
        may try 20 times in 10 minutes.
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [code], properties: {code: {type: string}}}
      responses:
        "201":
          description: A token with the scope `owner`. No other reply has its secret.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/IssuedToken"}
        "403": {$ref: "#/components/responses/WrongCode"}
        "422": {$ref: "#/components/responses/Invalid"}
        "429": {$ref: "#/components/responses/RateLimited"}
        default: {$ref: "#/components/responses/Problem"}
  /settings:
    get:
      tags: [Settings]
      operationId: getSettings
      security: [{token: ["owner"]}, {}]
      summary: Read the settings
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200": {$ref: "#/components/responses/Settings"}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
    patch:
      tags: [Settings]
      operationId: updateSettings
      security: [{token: ["owner"]}, {}]
      summary: Change settings
      description: |
        A merge patch, which replaces a list as a whole. It takes effect at once, and on other replicas within
        5 seconds.
      parameters:
        - $ref: "#/components/parameters/IfMatch"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SettingsPatch"}
      responses:
        "200": {$ref: "#/components/responses/Settings"}
        "409": {$ref: "#/components/responses/SettingFixed"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /settings/mail/test:
    post:
      tags: [Settings]
      operationId: sendTestMail
      security: [{token: ["owner"]}, {}]
      summary: Send an e-mail now, past the queue
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [to], properties: {to: {type: string, maxLength: 254}}}
      responses:
        "204": {description: The mail server has taken it.}
        "422": {$ref: "#/components/responses/Invalid"}
        "502": {$ref: "#/components/responses/MailFailed"}
        default: {$ref: "#/components/responses/Problem"}
  /settings/logo:
    put:
      tags: [Settings]
      operationId: setLogo
      security: [{token: ["owner"]}, {}]
      summary: Set the logo
      requestBody:
        required: true
        description: The file itself, as curl's `--data-binary` sends it, of up to 256 KiB. Its type is read from its first bytes.
        content:
          application/octet-stream:
            schema: {type: string, format: binary}
      responses:
        "204": {description: Saved.}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Settings]
      operationId: deleteLogo
      security: [{token: ["owner"]}, {}]
      summary: Remove the logo
      responses:
        "204": {description: There is none now.}
        default: {$ref: "#/components/responses/Problem"}
  /public/logo:
    get:
      tags: [Settings]
      operationId: getLogo
      security: []
      summary: Read the logo
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The picture.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content:
            image/png: {}
            image/jpeg: {}
            image/webp: {}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
  /backup:
    get:
      tags: [Settings]
      operationId: downloadBackup
      security: [{token: ["owner"]}, {}]
      summary: Download a consistent copy of the file store
      description: It holds everything, the mail password too. Serve it with `--store`.
      responses:
        "200":
          description: A SQLite file.
          content:
            application/vnd.sqlite3: {}
        "409": {$ref: "#/components/responses/NotAFileStore"}
        default: {$ref: "#/components/responses/Problem"}
  /backup/status:
    get:
      tags: [Settings]
      operationId: getBackupStatus
      security: [{token: ["owner"]}, {}]
      summary: Ask how the automatic backups are doing
      responses:
        "200":
          description: Their state.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BackupStatus"}
        default: {$ref: "#/components/responses/Problem"}

  /tokens:
    post:
      tags: [Tokens]
      operationId: createToken
      security: [{token: ["owner"]}, {}]
      summary: Issue a token
      parameters:
        - $ref: "#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NewToken"}
      responses:
        "201":
          description: The new token. No other reply has its secret.
          headers:
            Location: {$ref: "#/components/headers/Location"}
            ETag: {$ref: "#/components/headers/ETag"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/IssuedToken"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/AuthDisabled"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [Tokens]
      operationId: listTokens
      security: [{token: ["owner"]}, {}]
      summary: List tokens, oldest first, expired ones too
      parameters:
        - $ref: "#/components/parameters/Limit"
        - $ref: "#/components/parameters/Cursor"
        - $ref: "#/components/parameters/Format"
        - $ref: "#/components/parameters/Delimiter"
      responses:
        "200":
          description: One page.
          headers: {Link: {$ref: "#/components/headers/Link"}}
          content:
            application/json:
              schema: {type: array, items: {$ref: "#/components/schemas/Token"}}
            text/csv:
              schema: {type: string}
        "409": {$ref: "#/components/responses/AuthDisabled"}
        default: {$ref: "#/components/responses/Problem"}
  /tokens/current:
    get:
      tags: [Tokens]
      operationId: getCurrentToken
      summary: Ask what the token of this request may do
      responses:
        "200":
          description: The owner's has the name `owner` and every scope.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CurrentToken"}
        "409": {$ref: "#/components/responses/AuthDisabled"}
        default: {$ref: "#/components/responses/Problem"}
  /tokens/{id}:
    get:
      tags: [Tokens]
      operationId: getToken
      security: [{token: ["owner"]}, {}]
      summary: Read a token
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The token.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Token"}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/AuthDisabled"}
        default: {$ref: "#/components/responses/Problem"}
    delete:
      tags: [Tokens]
      operationId: deleteToken
      security: [{token: ["owner"]}, {}]
      summary: Delete a token, which ends its streams
      description: It gets 401 at once, on every replica.
      parameters:
        - $ref: "#/components/parameters/Id"
        - $ref: "#/components/parameters/IfMatch"
      responses:
        "204": {description: Deleted.}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/TokenKept"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        default: {$ref: "#/components/responses/Problem"}

  /:
    get:
      tags: [Service]
      operationId: getIndex
      summary: List the routes, or show the web page
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: "The routes; for `Accept: text/html` the page, which needs no token."
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Index"}
            text/html:
              schema: {type: string}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
  /desk:
    get:
      tags: [Service]
      operationId: getDesk
      summary: Read the desk's name, zone and clock
      responses:
        "200":
          description: The desk.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "#/components/schemas/Desk"
                  - type: object
                    required: [now, hasNotices, reachesGuests, bookingUrl, questions]
                    properties:
                      now: {$ref: "#/components/schemas/Instant"}
                      hasNotices: {type: boolean}
                      reachesGuests: {type: boolean, description: "Whether notices go out, and not to the inbox."}
                      bookingUrl: {type: [string, "null"], description: "The guest's page, if guests can book."}
                      questions: {type: array, items: {$ref: "#/components/schemas/Question"}}
        default: {$ref: "#/components/responses/Problem"}
  /page/{file}:
    get:
      tags: [Service]
      operationId: getPageFile
      summary: Read one of the web page's files
      security: []
      parameters:
        - name: file
          in: path
          required: true
          description: A path like `staff/app.js`, whose slashes may be escaped or not. Only `guest/embed.js` keeps its name between releases.
          schema: {type: string}
          example: guest/embed.js
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The file.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content:
            text/*:
              schema: {type: string}
        "304": {$ref: "#/components/responses/NotModified"}
        "404": {$ref: "#/components/responses/NotFound"}
        default: {$ref: "#/components/responses/Problem"}
  /openapi.yaml:
    get:
      tags: [Service]
      operationId: getSpec
      summary: Read this file
      security: []
      parameters:
        - $ref: "#/components/parameters/IfNoneMatch"
      responses:
        "200":
          description: The OpenAPI description.
          headers: {ETag: {$ref: "#/components/headers/ETag"}}
          content:
            application/yaml: {}
        "304": {$ref: "#/components/responses/NotModified"}
        default: {$ref: "#/components/responses/Problem"}
  /health:
    get:
      tags: [Service]
      operationId: getHealth
      summary: Ask whether the process serves
      security: []
      responses:
        "200":
          description: It does.
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {const: ok}}}
              example: {status: ok}
        default: {$ref: "#/components/responses/Problem"}
  /ready:
    get:
      tags: [Service]
      operationId: getReadiness
      summary: Ask whether a write could commit
      security: []
      responses:
        "200":
          description: It could.
          content:
            application/json:
              schema: {type: object, required: [status], properties: {status: {const: ready}}}
              example: {status: ready}
        "503": {$ref: "#/components/responses/NotReady"}
        default: {$ref: "#/components/responses/Problem"}
  /metrics:
    get:
      tags: [Service]
      operationId: getMetrics
      security: [{token: ["metrics:read"]}, {}]
      summary: Read the metrics
      responses:
        "200":
          description: Prometheus text, version 0.0.4.
          content:
            text/plain:
              schema: {type: string}
              example: |
                # TYPE frontdesk_requests_total counter
                frontdesk_requests_total{method="POST",route="/todos",status="201"} 3
        default: {$ref: "#/components/responses/Problem"}

  /_sandbox/reset:
    post:
      tags: [Sandbox]
      operationId: resetSandbox
      security: [{token: ["owner"]}, {}]
      summary: Go back to a fresh start, ending whatever is held
      description: Held and delayed requests get 503 `sandbox_fault`, and the clock thaws.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                sample: {type: boolean, default: false, description: Load the sample data.}
              additionalProperties: false
              examples: [{sample: true}]
      responses:
        "204": {description: Done.}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /_sandbox/clock:
    put:
      tags: [Sandbox]
      operationId: setClock
      security: [{token: ["owner"]}, {}]
      summary: Freeze, move or thaw the clock
      description: Each retry, reminder and occurrence that has become due is made once before the reply.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [now]
              properties:
                now: {$ref: "#/components/schemas/OptionalInstant", description: "`null` thaws the clock."}
              additionalProperties: false
              examples: [{now: "2031-03-04T09:30:00Z"}]
      responses:
        "200":
          description: The clock.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Clock"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /_sandbox/sender:
    put:
      tags: [Sandbox]
      operationId: setSender
      security: [{token: ["owner"]}, {}]
      summary: Choose what happens to later sends
      description: What is not given is kept.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                mode: {$ref: "#/components/schemas/SenderMode"}
                errorText: {type: string}
              additionalProperties: false
              examples: [{mode: fail, errorText: No connection}]
      responses:
        "200": {$ref: "#/components/responses/Sender"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [Sandbox]
      operationId: getSender
      security: [{token: ["owner"]}, {}]
      summary: See what the sender holds and has received
      responses:
        "200": {$ref: "#/components/responses/Sender"}
        default: {$ref: "#/components/responses/Problem"}
  /_sandbox/sender/release:
    post:
      tags: [Sandbox]
      operationId: releaseSends
      security: [{token: ["owner"]}, {}]
      summary: Let the held sends succeed
      description: Answers once the outcomes are stored.
      responses:
        "200": {$ref: "#/components/responses/Sender"}
        default: {$ref: "#/components/responses/Problem"}
  /_sandbox/sender/fail:
    post:
      tags: [Sandbox]
      operationId: failSends
      security: [{token: ["owner"]}, {}]
      summary: Let the held sends fail
      description: Answers once the outcomes are stored.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                errorText: {type: string, description: By default the sender's own.}
              additionalProperties: false
              examples: [{errorText: No connection}]
      responses:
        "200": {$ref: "#/components/responses/Sender"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
  /_sandbox/geocoder:
    put:
      tags: [Sandbox]
      operationId: setGeocoder
      security: [{token: ["owner"]}, {}]
      summary: Script the geocoder
      description: What is not given is kept.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                mode: {$ref: "#/components/schemas/GeocoderMode"}
                addresses: {$ref: "#/components/schemas/Addresses"}
              additionalProperties: false
              examples: [{mode: answer, addresses: {1 Quay Street: {latitude: 53.27, longitude: -9.05}}}]
      responses:
        "200": {$ref: "#/components/responses/Geocoder"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [Sandbox]
      operationId: getGeocoder
      security: [{token: ["owner"]}, {}]
      summary: See the geocoder's script and its lookups
      responses:
        "200": {$ref: "#/components/responses/Geocoder"}
        default: {$ref: "#/components/responses/Problem"}
  /_sandbox/network:
    put:
      tags: [Sandbox]
      operationId: setNetwork
      security: [{token: ["owner"]}, {}]
      summary: Replace the rules that hold, delay, fail or drop requests, or lose their replies
      description: The first matching rule applies, and goes once it is used up. The `/_sandbox` routes are never affected.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                rules: {type: array, items: {$ref: "#/components/schemas/NetworkRule"}}
              additionalProperties: false
              examples: [{rules: [{method: GET, path: /todos, times: 1, status: 503}]}]
      responses:
        "200": {$ref: "#/components/responses/Network"}
        "422": {$ref: "#/components/responses/Invalid"}
        default: {$ref: "#/components/responses/Problem"}
    get:
      tags: [Sandbox]
      operationId: getNetwork
      security: [{token: ["owner"]}, {}]
      summary: See the rules, the held requests and the latest requests
      parameters:
        - name: pendingRequestCount
          in: query
          description: Wait, for 10 seconds at most, until this many requests are held.
          schema: {type: integer, minimum: 0, maximum: 10000}
      responses:
        "200": {$ref: "#/components/responses/Network"}
        default: {$ref: "#/components/responses/Problem"}
  /_sandbox/network/release:
    post:
      tags: [Sandbox]
      operationId: releaseRequests
      security: [{token: ["owner"]}, {}]
      summary: Let the held requests through
      description: Answers once they have been handled.
      responses:
        "200": {$ref: "#/components/responses/Network"}
        default: {$ref: "#/components/responses/Problem"}
  /_sandbox/state:
    get:
      tags: [Sandbox]
      operationId: getState
      security: [{token: ["owner"]}, {}]
      summary: Read all state as one tree
      responses:
        "200":
          description: "JSON, or for `Accept: text/plain` an indented tree."
          content:
            application/json:
              schema: {$ref: "#/components/schemas/State"}
            text/plain:
              schema: {type: string}
        default: {$ref: "#/components/responses/Problem"}

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: |
        The value of `--token`, which is the owner's and grants everything, or the secret of a token from
        `/tokens`. Each operation names the scope that it needs; `owner` includes all others, and with no
        name any token will do. Not needed when the server has no `--token`, `--setup` or stored owner.

  parameters:
    Id: {name: id, in: path, required: true, schema: {$ref: "#/components/schemas/Id"}}
    ParticipantId: {name: participantId, in: path, required: true, schema: {$ref: "#/components/schemas/Id"}}
    Limit:
      name: limit
      in: query
      description: A page also ends once it holds 4 MiB of text.
      schema: {type: integer, minimum: 1, maximum: 1000, default: 100}
    Cursor:
      name: cursor
      in: query
      description: Opaque. Follow the `Link` header instead of building one.
      schema: {type: string}
    From:
      name: from
      in: query
      description: Starting at or after this.
      schema: {$ref: "#/components/schemas/InstantOrDay"}
    Before:
      name: before
      in: query
      description: Starting strictly before this.
      schema: {$ref: "#/components/schemas/InstantOrDay"}
    TimeZone:
      name: timeZone
      in: query
      description: In which the bounds are read, and days start, also for sorting. By default the desk's, or else UTC.
      schema: {type: string, maxLength: 254, examples: [Europe/Berlin]}
    Q:
      name: q
      in: query
      description: |
        Up to ten words, each of which must start a word of the title, text, description, place, host, tags, name,
        e-mail, phone, note or answers. A notice's text is not searched. Case and accents are ignored, and scripts
        without spaces match by any run. A query with no letter or digit finds nothing, unless it is blank.
      schema: {type: string, maxLength: 1000, examples: [cafe]}
    Format:
      name: format
      in: query
      description: "`csv`, like `Accept: text/csv`, streams all of the list's rows whatever the `limit`."
      schema: {type: string, enum: [json, csv]}
    Delimiter:
      name: delimiter
      in: query
      description: For CSV. With semicolons, numbers have a decimal comma.
      schema: {type: string, enum: [comma, semicolon], default: comma}

    Host: {name: host, in: query, description: "The whole name, in any letter case.", schema: {type: string}}

    FromDay:
      name: from
      in: query
      description: The change holds from this local day on.
      schema: {type: string, format: date}

    ImportDryRun: {name: dryRun, in: query, description: Store nothing., schema: {type: boolean, default: false}}

    DateOrder:
      name: dateOrder
      in: query
      description: For a column whose dates, like `03/04/2041`, could all have the day or the month first.
      schema: {type: string, enum: [dmy, mdy]}

    Column:
      name: column
      in: query
      description: "`column.HEADER=field` reads that column as that field, and `column.HEADER=` leaves it out."
      style: deepObject
      schema: {type: object, additionalProperties: {type: string}}

    Tag:
      name: tag
      in: query
      description: Having all of these, in any letter case, with commas between.
      schema: {type: string, examples: [yoga]}
    Seats:
      name: seats
      in: query
      description: With room for a party of this size. For guests, `maxPartySize` counts too.
      schema: {type: integer, minimum: 1, maximum: 1000000}
    Notify:
      name: notify
      in: query
      description: With `false` no notice is sent, except to those whom the write promotes.
      schema: {type: boolean, default: true}
    Secret: {name: secret, in: path, required: true, schema: {type: string, pattern: "^[0-9a-f]{48}$"}}
    GuestSecret: {name: secret, in: path, required: true, schema: {type: string, pattern: "^[0-9a-f]{76}$"}}
    GuestId: {name: guestId, in: query, schema: {type: string, format: uuid}}
    AddSeats:
      name: addSeats
      in: query
      description: Raise the capacity as far as this party needs. It needs `events:write` too.
      schema: {type: boolean, default: false}
    GuestIdempotencyKey:
      name: Idempotency-Key
      in: header
      description: As on other routes. All guests share one set of keys, so use one that nobody can guess.
      schema: {type: string, minLength: 16, maxLength: 255}
    SaveAnyway:
      name: saveAnyway
      in: query
      description: Save without a coordinate if the address is not found or the geocoder fails.
      schema: {type: boolean, default: false}
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        Up to 255 characters of printable ASCII, bare or in double quotes, and kept for 24 hours. A repeat
        does nothing and gets the first status with the resource as it is now, or 404 once that is
        deleted. Refusals are not remembered. Each token has its own keys.
      schema: {type: string, pattern: '^([!#-~][ -~]{0,254}|"[ !#-\[\]-~]{1,255}")$'}
    Prefer:
      name: Prefer
      in: header
      description: "`wait=N` holds the reply until the first attempt has ended, for N seconds and 30 at most."
      schema: {type: string, examples: [wait=10]}
    IfMatch:
      name: If-Match
      in: header
      description: Act only if the resource still has this `ETag`, which a proxy may have made weak.
      schema: {type: string}
    IfNoneMatch:
      name: If-None-Match
      in: header
      description: Answer 304 if the resource still has this `ETag`.
      schema: {type: string}

  headers:
    ETag:
      description: Strong. It changes with every write, and with fields that follow the clock or the options.
      required: true
      schema: {type: string, pattern: '^"[^"]+"$'}
    Location:
      description: The new resource, root-relative.
      required: true
      schema: {type: string, pattern: "^/"}
    Link:
      description: The next page, root-relative. Absent on the last one.
      schema: {type: string, pattern: '^</.+>; rel="next"$'}
    RetryAfter:
      description: With a 429 or a 503, the seconds to wait.
      schema: {type: integer}

  requestBodies:
    NewToDo:
      required: true
      content:
        application/json:
          schema: {$ref: "#/components/schemas/ToDoFields", required: [title]}
          example: {title: Buy milk, dueDate: "2031-03-09", address: 1 Quay Street}
    NewParticipant:
      required: true
      content:
        application/json:
          schema: {$ref: "#/components/schemas/NewParticipant"}

  responses:
    Message:
      description: The message.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Message"}
    CreatedMessage:
      description: The new message.
      headers:
        Location: {$ref: "#/components/headers/Location"}
        ETag: {$ref: "#/components/headers/ETag"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Message"}
    ToDo:
      description: The to-do.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/ToDo"}
    CreatedToDo:
      description: The new to-do.
      headers:
        Location: {$ref: "#/components/headers/Location"}
        ETag: {$ref: "#/components/headers/ETag"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/ToDo"}
    Event:
      description: The event.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Event"}
    CreatedEvent:
      description: The new event.
      headers:
        Location: {$ref: "#/components/headers/Location"}
        ETag: {$ref: "#/components/headers/ETag"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Event"}
    Series:
      description: The series.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Series"}
    CreatedSeries:
      description: The new series.
      headers:
        Location: {$ref: "#/components/headers/Location"}
        ETag: {$ref: "#/components/headers/ETag"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Series"}
    Participant:
      description: The participant.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Participant"}
    CreatedParticipant:
      description: The new participant.
      headers:
        Location: {$ref: "#/components/headers/Location"}
        ETag: {$ref: "#/components/headers/ETag"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Participant"}
    PublicEvent:
      description: The event, as guests see it.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/PublicEvent"}
    Booking:
      description: The booking.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Booking"}
    CreatedBooking:
      description: The new booking.
      headers:
        Location: {$ref: "#/components/headers/Location"}
        ETag: {$ref: "#/components/headers/ETag"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Booking"}
    Guest:
      description: The guest.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Guest"}
    CreatedGuest:
      description: The new guest.
      headers:
        Location: {$ref: "#/components/headers/Location"}
        ETag: {$ref: "#/components/headers/ETag"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Guest"}
    BookingCancellation:
      description: The cancellation.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/BookingCancellation"}
    Closure:
      description: The closure.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Closure"}
    CreatedClosure:
      description: The new closure.
      headers:
        Location: {$ref: "#/components/headers/Location"}
        ETag: {$ref: "#/components/headers/ETag"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Closure"}
    Effect:
      description: What would happen.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Effect"}
    Filters:
      description: What the events that have not started have. Each list is sorted, and ignores letter case.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Filters"}
    Imported:
      description: What was imported, or with `dryRun` what would be.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Import"}
    Enrolment:
      description: The enrolment.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Enrolment"}
    CreatedEnrolment:
      description: The new enrolment.
      headers:
        Location: {$ref: "#/components/headers/Location"}
        ETag: {$ref: "#/components/headers/ETag"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Enrolment"}
    PublicEnrolment:
      description: The enrolment.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/PublicEnrolment"}
    CreatedPublicEnrolment:
      description: The new enrolment.
      headers:
        Location: {$ref: "#/components/headers/Location"}
        ETag: {$ref: "#/components/headers/ETag"}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/PublicEnrolment"}
    Calendar:
      description: iCalendar (RFC 5545), with times in UTC.
      content:
        text/calendar:
          schema: {type: string}
    Sender:
      description: The sender as it is now.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Sender"}
    Geocoder:
      description: The geocoder as it is now.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Geocoder"}
    Network:
      description: The network as it is now.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Network"}
    NotModified:
      description: The resource is unchanged.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
    Problem:
      description: |
        What any route can answer.

        | Status | `code` | |
        |---|---|---|
        | 400 | `invalid_json` | with `line` and `column` |
        | 400 | `invalid_query` | an unknown, repeated or bad query parameter, with `errors` |
        | 400, 501, 505 | `bad_request` | malformed HTTP, a bad header, or a body that is no object |
        | 401 | `unauthorized` | the token is missing, wrong, expired or deleted |
        | 403 | `insufficient_scope` | with the missing `scope`, unless only the owner may |
        | 403 | `forbidden` | a foreign `Origin` or `Host`; a forwarded request to a server with no token; a token in a URL that has other scopes; a wrong set-up code |
        | 405 | `method_not_allowed` | with `Allow` |
        | 408 | `request_timeout` | the request did not arrive whole in time |
        | 413, 414, 431 | `too_large` | over 1 MiB of body (32 KiB on a route that never needs a token), 8 KiB of request line or 32 KiB of headers |
        | 500 | `internal_error` | the cause is in the log |
        | 503 | `overloaded`, `storage_unavailable`, `shutting_down` | try again |
        | 503 | `query_too_slow` | a list outlasted `--query-timeout` |
        | 507 | `storage_full` | nothing was saved |
        | any | `sandbox_fault` | a network rule of the sandbox |
      headers: {Retry-After: {$ref: "#/components/headers/RetryAfter"}}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Unauthorized
            status: 401
            code: unauthorized
            detail: "Send a token as `Authorization: Bearer TOKEN`."
    NotFound:
      description: "`not_found`: no such resource, or the one that an `Idempotency-Key` made has been deleted."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Not Found
            status: 404
            code: not_found
            detail: There is no to-do with this id.
    AuthDisabled:
      description: "`auth_disabled`: the server asks for no token."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: auth_disabled
            detail: Anyone may do anything here. Start Frontdesk with --setup or --token to use tokens.
    Settings:
      description: The settings.
      headers: {ETag: {$ref: "#/components/headers/ETag"}}
      content:
        application/json:
          schema: {$ref: "#/components/schemas/Settings"}
    SettingFixed:
      description: "`setting_fixed`: a flag or a variable gives this `setting`."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: setting_fixed
            detail: deskName is set by a flag or a variable. Change it there, or start Frontdesk without that.
            setting: deskName
    WrongCode:
      description: "`forbidden`: the code is wrong, used or too old."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example: {title: Forbidden, status: 403, code: forbidden, detail: "This set-up code is wrong, used or over 30 minutes old."}
    MailFailed:
      description: "`mail_failed`, with the server's own reason."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Bad Gateway
            status: 502
            code: mail_failed
            detail: The mail server refused the login with 535 (5.7.8 Bad credentials). Check the user and the password.
    NotAFileStore:
      description: "`not_a_file_store`: the store is PostgreSQL, or in memory."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: not_a_file_store
            detail: Only the file store can be downloaded. For PostgreSQL use pg_dump, or frontdesk export.
    TokenKept:
      description: "`auth_disabled`, or `last_owner` if the desk would have no owner and has no `--token`."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: last_owner
            detail: Without this token the desk would have no owner. First issue another with the scope owner that lasts as long.
    NoAvailableEvent:
      description: "`no_available_event`: no event in the window is selectable."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Not Found
            status: 404
            code: no_available_event
            detail: No event is bookable, has a free seat and starts in the future. Create one, or widen the dates.
    NotEditable:
      description: |
        `already_sending` or `already_sent`: the message is neither a draft nor failed. `notice_outdated`: it is a notice
        that is no longer true.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: already_sent
            detail: The message has been sent. Create a new one.
    NotCancellable:
      description: "`not_sending`, or `attempt_in_flight` while an attempt is under way."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: not_sending
            detail: The message is not being sent, so there is nothing to cancel.
    NotBooked:
      description: |
        `event_not_selectable` with its `reason`, `not_enough_seats` with `seatsLeft`, `waitlist_full`, for a guest's
        move `too_late`, or for staff `already_booked` if the event has this email. `course_only` for one date of a
        course. Of several dates, `eventId` names the one that is refused.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: event_not_selectable
            detail: The event is full. Choose another.
            reason: full
    GuestExists:
      description: "`guest_exists`: the guest `guestId` has this address."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: guest_exists
            detail: The guest 01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35 has this email already.
    CannotNotify:
      description: "`cannot_notify`: there is no channel, no address or too many, or the event has ended."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: cannot_notify
            detail: The event has ended. Nothing was sent.
    RateLimited:
      description: "`rate_limited`: this client has made more writes than `--public-rate` allows, or tried too many codes."
      headers: {Retry-After: {$ref: "#/components/headers/RetryAfter"}}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Too Many Requests
            status: 429
            code: rate_limited
            detail: There have been too many requests from your address. Try again in 90 seconds.
    CapacityBelowBookings:
      description: "`capacity_below_bookings`: more seats are booked at `eventId` than the new capacity."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: capacity_below_bookings
            detail: >-
              The capacity cannot be below the 3 booked at the event 01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35.
              Remove participants first.
            eventId: 01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35
    HasBookings:
      description: "`has_bookings`: the event has booked or waiting participants and `force` is not set."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Conflict
            status: 409
            code: has_bookings
            detail: The event has bookings (3). Add ?force=true to delete them with it.
    PreconditionFailed:
      description: "`precondition_failed`: the resource no longer has the `ETag` in `If-Match`."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Precondition Failed
            status: 412
            code: precondition_failed
            detail: The resource is not at the ETag that you expect. Fetch it, and try again.
    Invalid:
      description: "`validation_failed` with every bad field, or `idempotency_key_reused` for another request."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Unprocessable Content
            status: 422
            code: validation_failed
            detail: title is required, and cannot be empty.
            errors: [{field: title, code: required, message: "title is required, and cannot be empty."}]
    InvalidToDo:
      description: "`validation_failed`, `idempotency_key_reused` or `address_not_found`. Nothing was saved."
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Unprocessable Content
            status: 422
            code: address_not_found
            detail: >-
              The address was not found. Nothing was saved. Add ?saveAnyway=true to save the to-do
              without a coordinate.
    GeocoderUnavailable:
      description: "`geocoder_unavailable`, or a 503 that any route can answer."
      headers: {Retry-After: {$ref: "#/components/headers/RetryAfter"}}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Service Unavailable
            status: 503
            code: geocoder_unavailable
            detail: >-
              The geocoder did not answer. Nothing was saved. Add ?saveAnyway=true to save the to-do
              without a coordinate.
    NotReady:
      description: "`shutting_down`, `overloaded`, or `storage_unavailable`, which here covers a full disk."
      headers: {Retry-After: {$ref: "#/components/headers/RetryAfter"}}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          example:
            title: Service Unavailable
            status: 503
            code: shutting_down
            detail: Frontdesk is stopping. Use another replica, or try again shortly.

  schemas:
    Id:
      type: string
      format: uuid
      description: Time-ordered, and matched in any letter case.
      examples: [01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35]
    Instant:
      type: string
      format: date-time
      description: Years 0001 to 9999. Replies are in UTC and in whole seconds.
      examples: ["2031-03-04T09:30:00Z"]
    OptionalInstant: {type: [string, "null"], format: date-time}
    InstantOrDay:
      description: A day means its start in `timeZone`. `now`, `today` and `tomorrow` work too.
      anyOf: [{$ref: "#/components/schemas/Instant"}, {type: string, format: date, examples: ["2031-03-09"]}]
    LocalInstant:
      type: [string, "null"]
      format: date-time
      description: The same moment with its local offset, or `null` if no time zone is known.
      examples: ["2031-03-04T10:30:00+01:00"]
    TimeZone:
      type: [string, "null"]
      maxLength: 254
      description: An IANA name, or `null` for the desk's. What repeats stores the desk's when it is saved.
      examples: [Europe/Berlin]
    Repeat:
      type: string
      maxLength: 500
      description: |
        `daily`, `weekdays`, `weekly`, `monthly`, `yearly`, or an RFC 5545 rule with `FREQ` from `DAILY` to
        `YEARLY` and any of `INTERVAL`, `COUNT`, `UNTIL`, `BYDAY`, `BYMONTHDAY`, `BYMONTH`, `BYSETPOS` and `WKST`.
      examples: ["FREQ=WEEKLY;BYDAY=TU,TH"]
    RemindBefore:
      type: array
      maxItems: 5
      description: Each is up to 366 days. Days are local days, and a whole day counts from 09:00.
      items: {type: string, pattern: "^[0-9]+[smhd]$"}
      examples: [[1d, 30m]]
    Resource:
      type: object
      required: [id, url, createdAt, updatedAt]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        url: {type: string, format: uri}
        createdAt: {$ref: "#/components/schemas/Instant"}
        updatedAt: {$ref: "#/components/schemas/Instant"}

    MessageState: {type: string, enum: [draft, sending, sent, failed]}
    MessageText:
      type: string
      maxLength: 4096
      description: Only a draft may be blank. A chat provider's own limit applies too.
    Retry:
      type: boolean
      default: true
      description: With `false` the first failure gives `failed`, for a screen with a person in front of it.
    ChannelName:
      type: string
      description: |
        One of those in `/channels`. With a recipient, `default` stands for the first `email` channel unless it is
        itself `standard` or `email`; with no such channel it is 422.
      examples: [default]
    Recipient:
      type: [string, "null"]
      maxLength: 254
      description: Exactly one e-mail address. Required by an `email` channel, and refused by a chat provider.
    MessageTitle:
      type: [string, "null"]
      maxLength: 250
      description: One line. The subject of an e-mail, or the provider's own title.
    Priority: {type: integer, minimum: 1, maximum: 5, default: 3, description: 5 is the most urgent.}
    SendAt:
      type: [string, "null"]
      format: date-time
      description: Until then the message is `sending`, and can be cancelled. A past one sends now.
    Cause:
      type: [object, "null"]
      description: |
        Why Frontdesk itself has made the message. The `id` of a `todo.reminder` is the to-do's, and it exists only for
        callers with `todos:read`; changing it needs `todos:write`. The others are notices, which exist only for callers with
        `participants:write`. The `id` of `guest.link` is the guest's, and of the rest the participant's:
        `booking.confirmed`, `booking.waiting`, `booking.promoted`, `booking.changed`, `booking.moved`,
        `booking.cancelled`, `event.moved`, `event.changed`, `event.cancelled`, `event.reminder`, `event.message`, and
        for `staffEmail` `staff.booked` and `staff.cancelled`. More types may come.
      required: [type, id]
      properties:
        type: {type: string, examples: [todo.reminder]}
        id: {$ref: "#/components/schemas/Id"}
    Channel:
      type: object
      required: [name, kind, queuedCount, pausedUntil, lastError]
      properties:
        name: {type: string}
        kind:
          type: string
          enum: [standard, slack, discord, ntfy, email, inbox, missing]
          description: It is `missing` if the channel is no longer set up, and messages wait for it.
        queuedCount: {type: integer, minimum: 0, description: "Messages that are `sending`, scheduled ones too."}
        pausedUntil: {$ref: "#/components/schemas/OptionalInstant", description: After a 429 or a fault of the mail account.}
        lastError: {type: [string, "null"], description: "Of its latest attempt, or why its messages wait."}
      examples: [{name: mail, kind: email, queuedCount: 0, pausedUntil: null, lastError: null}]
    NewMessage:
      type: object
      description: "`text` is required unless `state` is `draft`."
      properties:
        text: {$ref: "#/components/schemas/MessageText"}
        state: {type: string, enum: [sending, draft], default: sending}
        channel: {$ref: "#/components/schemas/ChannelName"}
        to: {$ref: "#/components/schemas/Recipient"}
        title: {$ref: "#/components/schemas/MessageTitle"}
        priority: {$ref: "#/components/schemas/Priority"}
        sendAt: {$ref: "#/components/schemas/SendAt"}
        retry: {$ref: "#/components/schemas/Retry"}
      additionalProperties: false
      examples: [{text: Backup done}]
    MessagePatch:
      type: object
      description: A `state` other than the present one is 422.
      properties:
        text: {$ref: "#/components/schemas/MessageText"}
        channel: {$ref: "#/components/schemas/ChannelName"}
        to: {$ref: "#/components/schemas/Recipient"}
        title: {$ref: "#/components/schemas/MessageTitle"}
        priority: {$ref: "#/components/schemas/Priority"}
        sendAt: {$ref: "#/components/schemas/SendAt"}
      additionalProperties: false
      examples: [{text: Backup done at last}]
    Message:
      allOf:
        - $ref: "#/components/schemas/Resource"
        - type: object
          required:
            [text, state, channel, to, title, priority, sendAt, cause, attemptCount, nextAttemptAt, lastError,
             sentAt, view]
          properties:
            text: {$ref: "#/components/schemas/MessageText"}
            state: {$ref: "#/components/schemas/MessageState"}
            channel: {$ref: "#/components/schemas/ChannelName"}
            to: {$ref: "#/components/schemas/Recipient"}
            title: {$ref: "#/components/schemas/MessageTitle"}
            priority: {$ref: "#/components/schemas/Priority"}
            sendAt: {$ref: "#/components/schemas/SendAt"}
            cause: {$ref: "#/components/schemas/Cause"}
            attemptCount: {type: integer, minimum: 0, description: Ended attempts; 0 in the inbox.}
            nextAttemptAt: {$ref: "#/components/schemas/OptionalInstant"}
            lastError: {type: [string, "null"], description: "Of its latest attempt, or why a notice is outdated."}
            sentAt: {$ref: "#/components/schemas/OptionalInstant"}
            view: {$ref: "#/components/schemas/MessageView"}
      examples:
        - id: 01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35
          url: http://localhost:8080/messages/01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35
          createdAt: "2031-03-04T09:30:00Z"
          updatedAt: "2031-03-04T09:30:00Z"
          text: Backup done
          state: sent
          channel: default
          to: null
          title: null
          priority: 3
          sendAt: null
          cause: null
          attemptCount: 0
          nextAttemptAt: null
          lastError: null
          sentAt: "2031-03-04T09:30:00Z"
          view: {message: "", buttonTitle: Send, isSendingDisabled: true, errorText: null}
    MessageView:
      type: object
      description: All that a screen needs.
      required: [message, buttonTitle, isSendingDisabled, errorText]
      properties:
        message: {type: string, description: "The text, or empty once it is sent."}
        buttonTitle: {type: string, enum: [Send, Sending...]}
        isSendingDisabled: {type: boolean, description: "While `message` is blank or a send is under way."}
        errorText: {type: [string, "null"], description: "The reason, while the message is `failed`."}
    Attempt:
      type: object
      required: [startedAt, durationMs, status, error]
      properties:
        startedAt: {$ref: "#/components/schemas/Instant"}
        durationMs: {type: integer, minimum: 0}
        status: {type: [integer, "null"], description: "The HTTP status or SMTP reply code, if it gave one."}
        error: {type: [string, "null"]}
      examples: [{startedAt: "2031-03-04T09:30:00Z", durationMs: 84, status: 200, error: null}]

    Coordinate:
      type: [object, "null"]
      required: [latitude, longitude]
      properties:
        latitude: {type: number, minimum: -90, maximum: 90}
        longitude: {type: number, minimum: -180, maximum: 180}
      additionalProperties: false
    Order: {type: [integer, "null"], minimum: -9007199254740991, maximum: 9007199254740991}
    ToDoRepeat: {type: [string, "null"], maxLength: 500, description: A `Repeat`. It needs a `dueDate`., examples: [weekly]}
    RepeatFrom:
      type: string
      enum: [due, completion]
      description: The next one is the first after both the due date and now, or after the day of completing.
    ToDoFields:
      type: object
      properties:
        title: {type: string, minLength: 1, maxLength: 500}
        description: {type: [string, "null"], maxLength: 16384}
        dueDate:
          description: A day is kept and sent as its midnight in UTC.
          anyOf: [{$ref: "#/components/schemas/OptionalInstant"}, {type: string, format: date}]
        isAllDay:
          type: boolean
          description: |
            `true` beside a `dueDate` written as midnight, in any offset, means that written day, and `false`
            beside an instant makes it a time. Beside an `id`, an unchanged value is ignored. Otherwise one that cannot
            take effect is refused.
        timeZone: {$ref: "#/components/schemas/TimeZone"}
        locationName: {type: [string, "null"], maxLength: 254}
        address: {type: [string, "null"], maxLength: 500}
        coordinate: {$ref: "#/components/schemas/Coordinate"}
        completed: {type: boolean}
        order: {$ref: "#/components/schemas/Order"}
        tags: {$ref: "#/components/schemas/Tags"}
        repeat: {$ref: "#/components/schemas/ToDoRepeat"}
        repeatFrom: {$ref: "#/components/schemas/RepeatFrom"}
        remindBefore: {$ref: "#/components/schemas/RemindBefore"}
        remindChannel: {$ref: "#/components/schemas/ChannelName"}
        remindTo: {$ref: "#/components/schemas/Recipient"}
      additionalProperties: false
    ToDoContent:
      type: object
      required:
        [title, description, dueDate, isAllDay, timeZone, localDueDate, locationName, address, coordinate, completed,
         order, tags, repeat, repeatFrom, remindBefore, remindChannel, remindTo]
      properties:
        title: {type: string}
        description: {type: [string, "null"]}
        dueDate: {$ref: "#/components/schemas/OptionalInstant"}
        isAllDay:
          type: boolean
          description: Whether `dueDate` was given as a day. Sending the same instant back keeps it so.
        locationName: {type: [string, "null"]}
        address: {type: [string, "null"]}
        coordinate: {$ref: "#/components/schemas/Coordinate"}
        completed: {type: boolean}
        order: {$ref: "#/components/schemas/Order"}
        tags: {$ref: "#/components/schemas/Tags"}
        repeat: {$ref: "#/components/schemas/ToDoRepeat"}
        repeatFrom: {$ref: "#/components/schemas/RepeatFrom"}
        remindBefore: {$ref: "#/components/schemas/RemindBefore"}
        remindChannel: {$ref: "#/components/schemas/ChannelName"}
        remindTo: {$ref: "#/components/schemas/Recipient"}
        timeZone: {$ref: "#/components/schemas/TimeZone"}
        localDueDate: {$ref: "#/components/schemas/LocalInstant", description: For a whole day its local start.}
      examples:
        - title: Buy milk
          description: null
          dueDate: "2031-03-09T00:00:00Z"
          isAllDay: true
          locationName: null
          address: 1 Quay Street
          coordinate: null
          completed: false
          order: null
          timeZone: null
          localDueDate: null
          repeat: null
          tags: []
          repeatFrom: due
          remindBefore: []
          remindChannel: default
          remindTo: null
    ToDo:
      allOf:
        - $ref: "#/components/schemas/Resource"
        - $ref: "#/components/schemas/ToDoContent"
        - type: object
          required: [nextId, distanceMeters]
          properties:
            distanceMeters: {type: [integer, "null"], minimum: 0, description: In a list with `near`.}
            nextId: {type: [string, "null"], format: uuid, description: "The to-do that completing this one has made. Unticking deletes it, unless it has been changed."}
      examples:
        - id: 01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35
          url: http://localhost:8080/todos/01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35
          createdAt: "2031-03-04T09:30:00Z"
          updatedAt: "2031-03-04T09:30:00Z"
          title: Buy milk
          description: null
          dueDate: "2031-03-09T00:00:00Z"
          isAllDay: true
          locationName: null
          address: 1 Quay Street
          coordinate: {latitude: 53.27, longitude: -9.05}
          completed: false
          order: null
          timeZone: null
          localDueDate: null
          repeat: null
          tags: []
          repeatFrom: due
          remindBefore: []
          remindChannel: default
          remindTo: null
          nextId: null
          distanceMeters: null

    EventTitle: {type: [string, "null"], maxLength: 500}
    Tags:
      type: array
      maxItems: 20
      description: Each is one line with no comma. They match in any letter case.
      items: {type: string, maxLength: 50}
    MaxPartySize: {type: integer, minimum: 1, maximum: 1000000, description: "Binds guests, not staff. 1 by default."}
    Capacity: {type: integer, minimum: 0, maximum: 1000000}
    UnavailableReason:
      type: [string, "null"]
      enum: [not_bookable, full, started, null]
      description: The first of these that applies.
    GuestUnavailableReason:
      type: [string, "null"]
      enum: [not_bookable, not_open, closed, full, started, course_only, null]
      description: The first of these that applies. Only guests get `not_open`, `closed` and `course_only`.
    LeadTime:
      type: [string, "null"]
      pattern: "^[0-9]+[smhd]$"
      description: Counted back from the start, up to 366 days. Days are local days.
      examples: [12h]
    NewEvent:
      type: object
      required: [startDate, capacity]
      properties:
        title: {$ref: "#/components/schemas/EventTitle"}
        startDate: {$ref: "#/components/schemas/Instant"}
        endDate: {$ref: "#/components/schemas/OptionalInstant", description: After the start.}
        capacity: {$ref: "#/components/schemas/Capacity"}
        isBookable: {type: boolean, default: true}
        timeZone: {$ref: "#/components/schemas/TimeZone"}
        remindBefore: {$ref: "#/components/schemas/RemindBefore"}
        description: {type: [string, "null"], maxLength: 16384}
        locationName: {type: [string, "null"], maxLength: 254}
        address: {type: [string, "null"], maxLength: 500}
        host: {type: [string, "null"], maxLength: 254, description: Who leads it. One line.}
        tags: {$ref: "#/components/schemas/Tags"}
        maxPartySize: {$ref: "#/components/schemas/MaxPartySize"}
        hasWaitlist: {type: boolean}
        isPublic: {type: boolean}
        opensBefore: {$ref: "#/components/schemas/LeadTime", description: Guests cannot book earlier.}
        closesBefore: {$ref: "#/components/schemas/LeadTime", description: "From then on guests cannot book, and nobody is promoted."}
        cancelBefore: {$ref: "#/components/schemas/LeadTime", description: "After it, cancelling is late."}
        participants:
          type: array
          description: No more seats than the capacity, and no email twice.
          items: {$ref: "#/components/schemas/ParticipantPatch", required: [name]}
      additionalProperties: false
      examples: [{title: Yoga, startDate: "2031-03-05T18:00:00Z", capacity: 12, participants: [{name: Ada}]}]
    EventPatch:
      type: object
      properties:
        title: {$ref: "#/components/schemas/EventTitle"}
        startDate: {$ref: "#/components/schemas/Instant"}
        endDate: {$ref: "#/components/schemas/OptionalInstant", description: After the start.}
        capacity: {$ref: "#/components/schemas/Capacity"}
        isBookable: {type: boolean}
        timeZone: {$ref: "#/components/schemas/TimeZone"}
        remindBefore: {$ref: "#/components/schemas/RemindBefore"}
        description: {type: [string, "null"], maxLength: 16384}
        locationName: {type: [string, "null"], maxLength: 254}
        address: {type: [string, "null"], maxLength: 500}
        host: {type: [string, "null"], maxLength: 254, description: Who leads it. One line.}
        tags: {$ref: "#/components/schemas/Tags"}
        maxPartySize: {$ref: "#/components/schemas/MaxPartySize"}
        hasWaitlist: {type: boolean}
        isPublic: {type: boolean}
        opensBefore: {$ref: "#/components/schemas/LeadTime", description: Guests cannot book earlier.}
        closesBefore: {$ref: "#/components/schemas/LeadTime", description: "From then on guests cannot book, and nobody is promoted."}
        cancelBefore: {$ref: "#/components/schemas/LeadTime", description: "After it, cancelling is late."}
      additionalProperties: false
      examples: [{capacity: 20}]
    Event:
      allOf:
        - $ref: "#/components/schemas/Resource"
        - type: object
          required:
            [title, startDate, endDate, capacity, isBookable, participantCount, seatsLeft, isSelectable,
             unavailableReason, timeZone, remindBefore, localStartDate, seriesId, description, locationName, address,
             tags, maxPartySize, hasWaitlist, isPublic, waitingCount, isCancelled, cancelReason, opensBefore,
             closesBefore, cancelBefore, opensAt, closesAt, cancelBy, host, isCourse]
          properties:
            title: {$ref: "#/components/schemas/EventTitle"}
            startDate: {$ref: "#/components/schemas/Instant"}
            endDate: {$ref: "#/components/schemas/OptionalInstant"}
            capacity: {$ref: "#/components/schemas/Capacity"}
            isBookable: {type: boolean}
            timeZone: {$ref: "#/components/schemas/TimeZone"}
            remindBefore: {$ref: "#/components/schemas/RemindBefore"}
            description: {type: [string, "null"], maxLength: 16384}
            locationName: {type: [string, "null"], maxLength: 254}
            address: {type: [string, "null"], maxLength: 500}
            host: {type: [string, "null"], maxLength: 254, description: Who leads it. One line.}
            tags: {$ref: "#/components/schemas/Tags"}
            maxPartySize: {$ref: "#/components/schemas/MaxPartySize"}
            hasWaitlist: {type: boolean}
            isPublic: {type: boolean}
            opensBefore: {$ref: "#/components/schemas/LeadTime", description: Guests cannot book earlier.}
            closesBefore: {$ref: "#/components/schemas/LeadTime", description: "From then on guests cannot book, and nobody is promoted."}
            cancelBefore: {$ref: "#/components/schemas/LeadTime", description: "After it, cancelling is late."}
            opensAt: {$ref: "#/components/schemas/OptionalInstant"}
            closesAt: {$ref: "#/components/schemas/OptionalInstant"}
            cancelBy: {$ref: "#/components/schemas/OptionalInstant"}
            localStartDate: {$ref: "#/components/schemas/LocalInstant"}
            seriesId: {type: [string, "null"], format: uuid, description: It stays on past events of a deleted series.}
            isCourse: {type: boolean, description: Whether it is a date of a course.}
            participantCount: {type: integer, minimum: 0, description: The seats that are booked.}
            waitingCount: {type: integer, minimum: 0, description: "The parties that wait, 1,000 at most."}
            isCancelled: {type: boolean}
            cancelReason: {type: [string, "null"]}
            seatsLeft: {type: integer, minimum: 0}
            isSelectable: {type: boolean, description: "Bookable, not full, and starting strictly after now."}
            unavailableReason: {$ref: "#/components/schemas/UnavailableReason"}
      examples:
        - id: 01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35
          url: http://localhost:8080/events/01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35
          createdAt: "2031-03-04T09:30:00Z"
          updatedAt: "2031-03-04T09:30:00Z"
          title: Yoga
          startDate: "2031-03-05T18:00:00Z"
          endDate: null
          capacity: 12
          isBookable: true
          timeZone: Europe/Berlin
          remindBefore: []
          localStartDate: "2031-03-05T19:00:00+01:00"
          seriesId: null
          description: null
          locationName: Studio 1
          address: null
          tags: [yoga]
          isPublic: true
          maxPartySize: 2
          hasWaitlist: true
          waitingCount: 0
          isCancelled: false
          cancelReason: null
          participantCount: 1
          seatsLeft: 11
          isSelectable: true
          unavailableReason: null
          opensBefore: null
          closesBefore: null
          cancelBefore: null
          opensAt: null
          closesAt: null
          cancelBy: null
          host: null
          isCourse: false
    Cancellation:
      type: object
      properties:
        reason: {type: [string, "null"], maxLength: 500}
      additionalProperties: false
      examples: [{reason: The teacher is ill.}]
    ParticipantEmail:
      type: [string, "null"]
      maxLength: 254
      pattern: '^\S+@\S+$'
      description: |
        Exactly one address, whose domain is `localhost` or has an ending like `.com`. It is stored without a display
        name, `mailto:` or invisible characters, and matched in any letter case.
    PartySize: {type: integer, minimum: 1, maximum: 1000000, description: 1 by default.}
    Note: {type: [string, "null"], maxLength: 2000, description: Only staff can read it.}
    JoinWaitlist: {type: boolean, default: false, description: "Wait if the party does not fit, and the event `hasWaitlist`."}
    ParticipantStatus: {type: string, enum: [booked, waiting]}
    WaitlistPosition: {type: [integer, "null"], minimum: 1, description: "In order of joining, while it waits."}
    Answers:
      type: object
      description: |
        By the `name` of the question. A guest must answer those of the event that are required. In a patch, `null` takes
        one back. A form gives each as `answers.NAME`.
      additionalProperties: {type: [string, boolean, "null"], maxLength: 500}
      examples: [{phone: 030 5550142, terms: true}]
    Answer:
      type: object
      required: [name, label, value]
      properties:
        name: {type: string}
        label: {type: string, description: As it was asked.}
        value: {type: [string, boolean]}
    NewParticipant:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 254}
        email: {$ref: "#/components/schemas/ParticipantEmail"}
        seats: {$ref: "#/components/schemas/PartySize"}
        note: {$ref: "#/components/schemas/Note"}
        language: {type: [string, "null"], enum: [en, de, es, fr, it, nl, pt, zh, null], description: "Of its notices and its page. By default the guest's, or else the desk's."}
        answers: {$ref: "#/components/schemas/Answers"}
        isCheckedIn: {type: boolean}
        joinWaitlist: {$ref: "#/components/schemas/JoinWaitlist"}
      additionalProperties: false
      examples: [{name: Ada, email: ada@example.com}]
    ParticipantPatch:
      type: object
      properties:
        name: {type: string, minLength: 1, maxLength: 254}
        email: {$ref: "#/components/schemas/ParticipantEmail"}
        seats: {$ref: "#/components/schemas/PartySize"}
        note: {$ref: "#/components/schemas/Note"}
        language: {type: [string, "null"], enum: [en, de, es, fr, it, nl, pt, zh, null], description: "`null` is the desk's."}
        answers: {$ref: "#/components/schemas/Answers"}
        isCheckedIn: {type: boolean}
      additionalProperties: false
      examples: [{name: Ada, isCheckedIn: true}]
    Participant:
      allOf:
        - $ref: "#/components/schemas/Resource"
        - type: object
          required:
            [eventId, name, email, seats, note, isCheckedIn, status, waitlistPosition, manageUrl, guestId, answers,
             enrolmentId, language]
          properties:
            eventId: {$ref: "#/components/schemas/Id"}
            name: {type: string}
            email: {type: [string, "null"]}
            seats: {$ref: "#/components/schemas/PartySize"}
            note: {$ref: "#/components/schemas/Note"}
            language: {type: [string, "null"], description: "`null` is the desk's."}
            isCheckedIn: {type: boolean}
            guestId: {type: [string, "null"], format: uuid, description: The guest who has its address.}
            enrolmentId: {type: [string, "null"], format: uuid, description: Set if several dates were booked together.}
            answers: {type: array, items: {$ref: "#/components/schemas/Answer"}, description: Empty for `checkin:write`.}
            status: {$ref: "#/components/schemas/ParticipantStatus"}
            waitlistPosition: {$ref: "#/components/schemas/WaitlistPosition"}
            manageUrl:
              type: [string, "null"]
              description: The guest's secret link. `null` without `--public-booking`, or without `participants:write`.
      examples:
        - id: 01c173a2-5dc0-7b22-9c17-03e8a5b4d6f0
          url: http://localhost:8080/events/01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35/participants/01c173a2-5dc0-7b22-9c17-03e8a5b4d6f0
          createdAt: "2031-03-04T09:30:00Z"
          updatedAt: "2031-03-04T09:30:00Z"
          eventId: 01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35
          name: Ada
          email: ada@example.com
          seats: 1
          note: null
          isCheckedIn: false
          status: booked
          waitlistPosition: null
          manageUrl: null
          guestId: 01c173a2-5dc0-7b23-8d02-5b1e7c9a4f16
          answers: [{name: phone, label: Phone number, value: 030 5550142}]
          enrolmentId: null
          language: en
    Move:
      type: object
      required: [eventId]
      properties:
        eventId: {$ref: "#/components/schemas/Id"}
      additionalProperties: false
    ClassMessage:
      type: object
      properties:
        title: {type: [string, "null"], maxLength: 250, description: By default the event's.}
        text: {type: string, maxLength: 3000, description: Only a dry run may leave it out or empty.}
        includeWaiting: {type: boolean, default: false}
      additionalProperties: false
      examples: [{title: Bring a towel, text: The showers work again.}]
    Recipients:
      type: object
      required: [recipientCount]
      properties:
        recipientCount: {type: integer, minimum: 0}

    GuestFields:
      type: object
      properties:
        email: {type: string, format: email, maxLength: 254}
        name: {type: [string, "null"], maxLength: 254}
        phone: {type: [string, "null"], maxLength: 50, description: Any text with at least three digits.}
        language: {type: [string, "null"], enum: [en, de, es, fr, it, nl, pt, zh, null]}
        note: {$ref: "#/components/schemas/Note"}
      additionalProperties: false
      examples: [{email: ada@example.com, name: Ada}]
    Guest:
      allOf:
        - $ref: "#/components/schemas/Resource"
        - type: object
          required: [email, name, phone, language, note, bookingCount, checkedInCount, lateCount, noShowCount]
          properties:
            email: {type: string}
            name: {type: [string, "null"]}
            phone: {type: [string, "null"]}
            language: {type: [string, "null"]}
            note: {$ref: "#/components/schemas/Note"}
            bookingCount: {type: integer, minimum: 0, description: "Her participants, booked or waiting, past or coming."}
            checkedInCount: {type: integer, minimum: 0}
            lateCount: {type: integer, minimum: 0}
            noShowCount: {type: integer, minimum: 0}
    CancellationKind: {type: string, enum: [early, late, no_show]}
    BookingCancellation:
      allOf:
        - $ref: "#/components/schemas/Resource"
        - type: object
          required: [eventId, participantId, guestId, name, seats, kind]
          properties:
            eventId: {$ref: "#/components/schemas/Id"}
            participantId: {$ref: "#/components/schemas/Id", description: "The party, which still exists only if it gave back some of its seats."}
            guestId: {type: [string, "null"], format: uuid}
            name: {type: string}
            seats: {type: integer, minimum: 1}
            kind: {$ref: "#/components/schemas/CancellationKind"}
    GuestExport:
      type: object
      required: [guest, bookings, cancellations, events, messages, todos]
      properties:
        guest: {$ref: "#/components/schemas/Guest"}
        bookings: {type: array, items: {$ref: "#/components/schemas/Participant"}}
        cancellations: {type: array, items: {$ref: "#/components/schemas/BookingCancellation"}}
        events:
          type: array
          description: What those were for.
          items:
            type: object
            required: [id, title, startDate]
            properties:
              id: {$ref: "#/components/schemas/Id"}
              title: {$ref: "#/components/schemas/EventTitle"}
              startDate: {$ref: "#/components/schemas/Instant"}
        messages:
          type: array
          description: Those to her, and the notices about her.
          items:
            allOf:
              - $ref: "#/components/schemas/Message"
              - type: object
                required: [attempts]
                properties:
                  attempts: {type: array, items: {$ref: "#/components/schemas/Attempt"}}
        todos: {type: array, items: {$ref: "#/components/schemas/ToDo"}, description: Those that remind her.}

    Except:
      type: array
      maxItems: 1000
      description: Local days with no occurrence. They count towards `COUNT`, except in a course.
      items: {type: string, format: date}
    SeriesPatch:
      type: object
      description: Changing `timeZone` keeps the wall-clock time.
      properties:
        title: {$ref: "#/components/schemas/EventTitle"}
        startDate: {$ref: "#/components/schemas/Instant", description: Each occurrence has its wall-clock time.}
        endDate: {$ref: "#/components/schemas/OptionalInstant", description: The end that goes with `startDate`.}
        timeZone: {$ref: "#/components/schemas/TimeZone"}
        capacity: {$ref: "#/components/schemas/Capacity"}
        isBookable: {type: boolean}
        remindBefore: {$ref: "#/components/schemas/RemindBefore"}
        description: {type: [string, "null"], maxLength: 16384}
        locationName: {type: [string, "null"], maxLength: 254}
        address: {type: [string, "null"], maxLength: 500}
        host: {type: [string, "null"], maxLength: 254, description: Who leads it. One line.}
        tags: {$ref: "#/components/schemas/Tags"}
        maxPartySize: {$ref: "#/components/schemas/MaxPartySize"}
        hasWaitlist: {type: boolean}
        isPublic: {type: boolean}
        opensBefore: {$ref: "#/components/schemas/LeadTime", description: Guests cannot book earlier.}
        closesBefore: {$ref: "#/components/schemas/LeadTime", description: "From then on guests cannot book, and nobody is promoted."}
        cancelBefore: {$ref: "#/components/schemas/LeadTime", description: "After it, cancelling is late."}
        repeat: {$ref: "#/components/schemas/Repeat"}
        except: {$ref: "#/components/schemas/Except"}
        isCourse: {type: boolean, description: "Guests book it only whole. It must end within 100 dates, and its `COUNT` counts those that take place."}
      additionalProperties: false
      examples: [{except: ["2031-04-15"]}]
    NewSeries:
      type: object
      description: It needs a time zone, its own or the desk's.
      required: [startDate, capacity, repeat]
      properties:
        title: {$ref: "#/components/schemas/EventTitle"}
        startDate: {$ref: "#/components/schemas/Instant", description: Each occurrence has its wall-clock time.}
        endDate: {$ref: "#/components/schemas/OptionalInstant", description: The end that goes with `startDate`.}
        timeZone: {$ref: "#/components/schemas/TimeZone"}
        capacity: {$ref: "#/components/schemas/Capacity"}
        isBookable: {type: boolean}
        remindBefore: {$ref: "#/components/schemas/RemindBefore"}
        description: {type: [string, "null"], maxLength: 16384}
        locationName: {type: [string, "null"], maxLength: 254}
        address: {type: [string, "null"], maxLength: 500}
        host: {type: [string, "null"], maxLength: 254, description: Who leads it. One line.}
        tags: {$ref: "#/components/schemas/Tags"}
        maxPartySize: {$ref: "#/components/schemas/MaxPartySize"}
        hasWaitlist: {type: boolean}
        isPublic: {type: boolean}
        opensBefore: {$ref: "#/components/schemas/LeadTime", description: Guests cannot book earlier.}
        closesBefore: {$ref: "#/components/schemas/LeadTime", description: "From then on guests cannot book, and nobody is promoted."}
        cancelBefore: {$ref: "#/components/schemas/LeadTime", description: "After it, cancelling is late."}
        repeat: {$ref: "#/components/schemas/Repeat"}
        except: {$ref: "#/components/schemas/Except"}
        isCourse: {type: boolean, description: "Guests book it only whole. It must end within 100 dates, and its `COUNT` counts those that take place."}
      additionalProperties: false
      examples:
        - {title: Yoga, startDate: "2031-03-04T18:00:00+01:00", timeZone: Europe/Berlin, capacity: 12, repeat: weekly}
    SeriesContent:
      type: object
      required:
        [title, description, startDate, endDate, timeZone, localStartDate, locationName, address, tags, capacity,
         isBookable, isPublic, maxPartySize, hasWaitlist, remindBefore, repeat, except, opensBefore, closesBefore,
         cancelBefore, host, isCourse]
      properties:
        title: {$ref: "#/components/schemas/EventTitle"}
        startDate: {$ref: "#/components/schemas/Instant", description: Each occurrence has its wall-clock time.}
        endDate: {$ref: "#/components/schemas/OptionalInstant", description: The end that goes with `startDate`.}
        timeZone: {type: string}
        capacity: {$ref: "#/components/schemas/Capacity"}
        isBookable: {type: boolean}
        remindBefore: {$ref: "#/components/schemas/RemindBefore"}
        description: {type: [string, "null"], maxLength: 16384}
        locationName: {type: [string, "null"], maxLength: 254}
        address: {type: [string, "null"], maxLength: 500}
        host: {type: [string, "null"], maxLength: 254, description: Who leads it. One line.}
        tags: {$ref: "#/components/schemas/Tags"}
        maxPartySize: {$ref: "#/components/schemas/MaxPartySize"}
        hasWaitlist: {type: boolean}
        isPublic: {type: boolean}
        opensBefore: {$ref: "#/components/schemas/LeadTime", description: Guests cannot book earlier.}
        closesBefore: {$ref: "#/components/schemas/LeadTime", description: "From then on guests cannot book, and nobody is promoted."}
        cancelBefore: {$ref: "#/components/schemas/LeadTime", description: "After it, cancelling is late."}
        repeat: {$ref: "#/components/schemas/Repeat"}
        except: {type: array, items: {type: string, format: date}}
        isCourse: {type: boolean, description: "Guests book it only whole. It must end within 100 dates, and its `COUNT` counts those that take place."}
        localStartDate: {$ref: "#/components/schemas/LocalInstant"}
    Series:
      allOf: [{$ref: "#/components/schemas/Resource"}, {$ref: "#/components/schemas/SeriesContent"}]
    SeriesPreview:
      allOf:
        - $ref: "#/components/schemas/SeriesContent"
        - type: object
          required: [occurrences, clashes]
          properties:
            occurrences:
              type: array
              description: The first `limit` starts, past ones too.
              items: {$ref: "#/components/schemas/Instant"}
            clashes: {$ref: "#/components/schemas/Clashes"}

    NewClosure:
      type: object
      required: [from, through, reason]
      properties:
        from: {type: string, format: date, description: "The first day, in each series' own zone."}
        through: {type: string, format: date, description: "The last day, up to a year later."}
        reason: {type: string, minLength: 1, maxLength: 500, description: Guests see it.}
        tag: {type: [string, "null"], maxLength: 50, description: Only dates with this tag are closed.}
      additionalProperties: false
      examples: [{from: "2031-04-07", through: "2031-04-20", reason: Easter}]

    ClosurePatch:
      type: object
      properties:
        from: {type: string, format: date, description: "The first day, in each series' own zone."}
        through: {type: string, format: date, description: "The last day, up to a year later."}
        reason: {type: string, minLength: 1, maxLength: 500, description: Guests see it.}
        tag: {type: [string, "null"], maxLength: 50, description: Only dates with this tag are closed.}
      additionalProperties: false

    PublicClosure:
      type: object
      required: [from, through, reason, tag]
      properties:
        from: {type: string, format: date, description: "The first day, in each series' own zone."}
        through: {type: string, format: date, description: "The last day, up to a year later."}
        reason: {type: string, minLength: 1, maxLength: 500, description: Guests see it.}
        tag: {type: [string, "null"], maxLength: 50, description: Only dates with this tag are closed.}

    Closure:
      allOf: [{$ref: "#/components/schemas/Resource"}, {$ref: "#/components/schemas/PublicClosure"}]

    NewEnrolment:
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 254}
        email: {$ref: "#/components/schemas/ParticipantEmail"}
        seats: {$ref: "#/components/schemas/PartySize"}
        note: {$ref: "#/components/schemas/Note"}
        language: {type: [string, "null"], enum: [en, de, es, fr, it, nl, pt, zh, null], description: "Of its notices and its page. By default the guest's, or else the desk's."}
        answers: {$ref: "#/components/schemas/Answers"}
        isCheckedIn: {type: boolean}
        joinWaitlist: {$ref: "#/components/schemas/JoinWaitlist"}
        count: {type: integer, minimum: 1, maximum: 100, description: "How many dates. A course takes none, and any other series needs it."}
        from: {$ref: "#/components/schemas/Instant", description: No date that starts earlier.}
      additionalProperties: false
      examples: [{name: Ada, email: ada@example.com, count: 10}]

    NewPublicEnrolment:
      type: object
      required: [name, email]
      properties:
        name: {type: string, minLength: 1, maxLength: 254, description: One line.}
        email: {type: string, format: email, maxLength: 254}
        seats: {$ref: "#/components/schemas/PartySize", description: Up to the event's `maxPartySize`.}
        note: {$ref: "#/components/schemas/Note"}
        language: {type: [string, "null"], enum: [en, de, es, fr, it, nl, pt, zh, null], description: "Of its notices and its page. By default from `Accept-Language`, or else the desk's."}
        answers: {$ref: "#/components/schemas/Answers"}
        joinWaitlist: {$ref: "#/components/schemas/JoinWaitlist"}
        count: {type: integer, minimum: 1, maximum: 12, description: "How many dates. A course takes none, and any other series needs it."}
        from: {$ref: "#/components/schemas/Instant", description: No date that starts earlier.}
      additionalProperties: false
      examples: [{name: Ada, email: ada@example.com, count: 10}]

    Enrolment:
      type: object
      required: [id, url, manageUrl, status, bookings]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        url: {type: string, format: uri}
        manageUrl: {type: [string, "null"], format: uri, description: The guest's page for all the dates.}
        status: {$ref: "#/components/schemas/ParticipantStatus"}
        bookings: {type: array, items: {$ref: "#/components/schemas/Participant"}}

    PublicEnrolment:
      type: object
      required: [id, url, manageUrl, status, bookings]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        url: {type: string, format: uri, description: Holds the secret.}
        manageUrl: {type: [string, "null"], format: uri, description: The guest's page for all the dates.}
        status: {$ref: "#/components/schemas/ParticipantStatus"}
        bookings: {type: array, items: {$ref: "#/components/schemas/Booking"}}

    PublicSeries:
      type: object
      required:
        [id, url, title, description, startDate, endDate, timeZone, locationName, address, host, tags, maxPartySize,
         hasWaitlist, isCourse, seatsLeft, isSelectable, unavailableReason, questions, dates]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        url: {type: string, format: uri}
        title: {$ref: "#/components/schemas/EventTitle"}
        description: {type: [string, "null"], maxLength: 16384}
        startDate: {$ref: "#/components/schemas/Instant"}
        endDate: {$ref: "#/components/schemas/OptionalInstant"}
        timeZone: {type: [string, "null"], description: "Its own, or else the desk's."}
        locationName: {type: [string, "null"], maxLength: 254}
        address: {type: [string, "null"], maxLength: 500}
        host: {type: [string, "null"], maxLength: 254, description: Who leads it. One line.}
        tags: {$ref: "#/components/schemas/Tags"}
        maxPartySize: {$ref: "#/components/schemas/MaxPartySize"}
        hasWaitlist: {type: boolean}
        isCourse: {type: boolean}
        seatsLeft: {type: integer, minimum: 0, description: The fewest of any coming date.}
        isSelectable: {type: boolean}
        unavailableReason: {$ref: "#/components/schemas/GuestUnavailableReason"}
        questions: {type: array, items: {$ref: "#/components/schemas/Question"}}
        dates: {type: array, items: {$ref: "#/components/schemas/PublicEvent"}, description: "All of a course's, or the next 12."}

    Filters:
      type: object
      required: [tags, hosts, locationNames]
      properties:
        tags: {type: array, items: {type: string}}
        hosts: {type: array, items: {type: string}}
        locationNames: {type: array, items: {type: string}}

    Clashes:
      type: array
      maxItems: 50
      description: Events that overlap and have the same `host` or `locationName`. A clash never refuses a change.
      items: {$ref: "#/components/schemas/Clash"}

    Clash:
      type: object
      required: [eventId, title, startDate, endDate, host, locationName]
      properties:
        eventId: {$ref: "#/components/schemas/Id"}
        title: {type: [string, "null"]}
        startDate: {$ref: "#/components/schemas/Instant"}
        endDate: {$ref: "#/components/schemas/OptionalInstant"}
        host: {type: [string, "null"]}
        locationName: {type: [string, "null"]}

    Effect:
      type: object
      required: [noticeCount, recipientCount, deletedCount, detachedCount, dates, clashes]
      properties:
        noticeCount: {type: integer, minimum: 0, description: The participants who would get a notice.}
        recipientCount: {type: integer, minimum: 0, description: Their addresses.}
        deletedCount: {type: integer, minimum: 0, description: The occurrences that would be deleted.}
        detachedCount: {type: integer, minimum: 0, description: Those with bookings that would be cancelled and leave their series.}
        dates: {type: array, items: {$ref: "#/components/schemas/AffectedDate"}}
        clashes: {$ref: "#/components/schemas/Clashes"}

    AffectedDate:
      type: object
      required: [eventId, title, startDate, action, participantCount, waitingCount, noticeCount]
      properties:
        eventId: {type: [string, "null"], format: uuid, description: "`null` for one that would be created."}
        title: {type: [string, "null"]}
        startDate: {$ref: "#/components/schemas/Instant"}
        action: {type: string, enum: [created, changed, moved, cancelled, deleted]}
        participantCount: {type: integer, minimum: 0}
        waitingCount: {type: integer, minimum: 0}
        noticeCount: {type: integer, minimum: 0}

    SheetColumns:
      type: array
      items:
        type: object
        required: [header, field]
        properties:
          header: {type: string}
          field: {type: [string, "null"], description: "`null` for a column that is not read."}

    Import:
      type: object
      required: [createdCount, skippedCount, skipped, columns, rows]
      properties:
        createdCount: {type: integer, minimum: 0}
        skippedCount: {type: integer, minimum: 0}
        skipped: {type: array, items: {type: object, required: [line, reason], properties: {line: {type: integer}, reason: {type: string}}}}
        columns: {$ref: "#/components/schemas/SheetColumns"}
        rows: {type: array, items: {type: object}, description: "The first 10, each with its `line` and the fields of its resource."}

    Attendance:
      type: object
      description: People are counted in seats.
      required:
        [key, eventCount, capacity, bookedCount, checkedInCount, waitingCount, lateCount, noShowCount, fillRate]
      properties:
        key: {type: [string, "null"], description: "A title, a host, or a month like `2031-03`."}
        eventCount: {type: integer, minimum: 0}
        capacity: {type: integer, minimum: 0}
        bookedCount: {type: integer, minimum: 0}
        checkedInCount: {type: integer, minimum: 0}
        waitingCount: {type: integer, minimum: 0}
        lateCount: {type: integer, minimum: 0}
        noShowCount: {type: integer, minimum: 0}
        fillRate: {type: number, minimum: 0, maximum: 1, description: Booked seats over capacity.}

    Desk:
      type: object
      required: [name, timeZone]
      properties:
        name: {type: string}
        timeZone: {type: [string, "null"]}
      examples: [{name: Harbour Studio, timeZone: Europe/Berlin}]
    PublicEvent:
      type: object
      required:
        [id, url, title, description, startDate, endDate, localStartDate, timeZone, locationName, address, tags,
         seatsLeft, maxPartySize, hasWaitlist, isSelectable, unavailableReason, isCancelled, cancelReason, opensAt,
         closesAt, cancelBy, hasStarted, isPastCancelBy, questions, host, seriesId, isCourse]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        url: {type: string, format: uri}
        title: {$ref: "#/components/schemas/EventTitle"}
        startDate: {$ref: "#/components/schemas/Instant"}
        endDate: {$ref: "#/components/schemas/OptionalInstant"}
        localStartDate: {$ref: "#/components/schemas/LocalInstant"}
        timeZone: {type: [string, "null"], description: "Its own, or else the desk's."}
        description: {type: [string, "null"], maxLength: 16384}
        locationName: {type: [string, "null"], maxLength: 254}
        address: {type: [string, "null"], maxLength: 500}
        host: {type: [string, "null"], maxLength: 254, description: Who leads it. One line.}
        seriesId: {type: [string, "null"], format: uuid}
        isCourse: {type: boolean}
        tags: {$ref: "#/components/schemas/Tags"}
        maxPartySize: {$ref: "#/components/schemas/MaxPartySize"}
        hasWaitlist: {type: boolean}
        seatsLeft: {type: integer, minimum: 0}
        isSelectable: {type: boolean}
        unavailableReason: {$ref: "#/components/schemas/GuestUnavailableReason"}
        opensAt: {$ref: "#/components/schemas/OptionalInstant"}
        closesAt: {$ref: "#/components/schemas/OptionalInstant"}
        cancelBy: {$ref: "#/components/schemas/OptionalInstant"}
        hasStarted: {type: boolean}
        isPastCancelBy: {type: boolean}
        questions: {type: array, items: {$ref: "#/components/schemas/Question"}}
        isCancelled: {type: boolean}
        cancelReason: {type: [string, "null"], description: "Only in a booking's `event`, and otherwise `null`."}
    NewBooking:
      type: object
      required: [name, email]
      properties:
        name: {type: string, minLength: 1, maxLength: 254, description: One line.}
        email: {type: string, format: email, maxLength: 254}
        seats: {$ref: "#/components/schemas/PartySize", description: Up to the event's `maxPartySize`.}
        note: {$ref: "#/components/schemas/Note"}
        language: {type: [string, "null"], enum: [en, de, es, fr, it, nl, pt, zh, null], description: "Of its notices and its page. By default from `Accept-Language`, or else the desk's."}
        answers: {$ref: "#/components/schemas/Answers"}
        joinWaitlist: {$ref: "#/components/schemas/JoinWaitlist"}
      additionalProperties: false
      examples: [{name: Ada, email: ada@example.com, seats: 2}]
    BookingPatch:
      type: object
      description: A `name` or an `email` other than the present one is 422.
      properties:
        seats: {$ref: "#/components/schemas/PartySize"}
        language: {type: [string, "null"], enum: [en, de, es, fr, it, nl, pt, zh, null], description: "`null` is the desk's."}
      additionalProperties: false
      examples: [{seats: 1}]
    BookingMove:
      type: object
      required: [eventId]
      properties:
        eventId: {$ref: "#/components/schemas/Id"}
        answers: {$ref: "#/components/schemas/Answers"}
      additionalProperties: false
    GuestPage:
      type: object
      required: [name, email, answers, bookings]
      properties:
        name: {type: [string, "null"]}
        email: {type: string}
        answers: {type: object, additionalProperties: {type: string}, description: "To fill in a form: each answer that she has always given, except to checkboxes, and her record's phone."}
        bookings: {type: array, maxItems: 500, items: {$ref: "#/components/schemas/Booking"}, description: "Those that have not started, by start."}
    Booking:
      type: object
      required:
        [id, url, manageUrl, name, email, seats, status, waitlistPosition, event, cancelBy, isLate, isMovable,
         allDatesUrl, language]
      properties:
        id: {$ref: "#/components/schemas/Id", description: The participant's.}
        url: {type: string, format: uri, description: Holds the secret.}
        manageUrl: {type: string, format: uri, description: The same booking as a page.}
        allDatesUrl: {type: [string, "null"], format: uri, description: The page of the dates that were booked with it.}
        name: {type: string}
        email: {type: [string, "null"]}
        seats: {$ref: "#/components/schemas/PartySize"}
        language: {type: [string, "null"], description: "`null` is the desk's."}
        status: {$ref: "#/components/schemas/ParticipantStatus"}
        waitlistPosition: {$ref: "#/components/schemas/WaitlistPosition"}
        cancelBy: {$ref: "#/components/schemas/OptionalInstant", description: "The event's, or `null` for a party that is never late."}
        isLate: {type: boolean, description: Whether cancelling or giving back seats now is recorded as late.}
        isMovable: {type: boolean}
        event: {$ref: "#/components/schemas/PublicEvent"}

    Link:
      type: object
      required: [title, url]
      properties:
        title: {type: string, minLength: 1, maxLength: 60}
        url: {type: string, maxLength: 300, description: "`https`, `http` or `mailto`.", examples: ["https://example.com/imprint"]}
    Question:
      type: object
      required: [name, label, type, isRequired, choices, tag]
      properties:
        name: {type: string, pattern: "^[A-Za-z][A-Za-z0-9_]{0,31}$"}
        label: {type: string, minLength: 1, maxLength: 300}
        type: {type: string, enum: [text, phone, choice, checkbox]}
        isRequired: {type: boolean}
        choices: {type: array, maxItems: 30, items: {type: string, maxLength: 100}, description: For the type `choice`.}
        tag: {type: [string, "null"], description: It is asked only for events with this tag.}
    MailPatch:
      type: [object, "null"]
      description: It becomes the channel `mail`, and carries notices unless `--notices` says otherwise.
      properties:
        host: {type: string, maxLength: 254, examples: [smtp.example.com]}
        port: {type: [integer, "null"], minimum: 1, maximum: 65535, description: By default the usual one for `security`.}
        security: {type: string, enum: [starttls, tls, none], description: "By default `tls` on port 465, and else `starttls`."}
        user: {type: [string, "null"], maxLength: 254}
        password:
          type: [string, "null"]
          maxLength: 500
          description: It is dropped when `host`, `port`, `security` or `user` changes without it.
        from: {type: string, maxLength: 500, examples: [Studio <desk@example.com>]}
        replyTo: {type: [string, "null"], maxLength: 254}
        perMinute: {type: [integer, "null"], minimum: 1, maximum: 60000}
    Mail:
      type: [object, "null"]
      required: [host, port, security, user, hasPassword, from, replyTo, perMinute]
      properties:
        host: {type: string}
        port: {type: integer}
        security: {type: string, enum: [starttls, tls, none]}
        user: {type: [string, "null"]}
        hasPassword: {type: boolean}
        from: {type: string}
        replyTo: {type: [string, "null"]}
        perMinute: {type: [integer, "null"]}
    SettingsFields:
      type: object
      properties:
        deskName: {type: string, maxLength: 100, examples: [Studio Luna]}
        timeZone: {type: [string, "null"], description: Changing it moves no stored event., examples: [Europe/Berlin]}
        publicUrl: {type: [string, "null"], maxLength: 500, description: Links start with it., examples: ["https://desk.example.com"]}
        publicBooking: {type: boolean, description: It needs a `publicUrl` and an owner. A trial on loopback has neither.}
        keepGuests: {type: [string, "null"], description: For how long after an event its participants are kept., examples: [6mo]}
        keepMessages: {type: [string, "null"], description: For how long finished messages are kept., examples: [90d]}
        staffEmail: {type: [string, "null"], maxLength: 254, description: It is told of guests' bookings and cancellations.}
        language: {type: string, description: "`en`, `de`, `es`, `fr`, `it`, `nl`, `pt` or `zh`. For the staff's e-mails, and for a guest who has none.", examples: [en]}
        intro: {type: [string, "null"], maxLength: 2000}
        accentColor: {type: [string, "null"], examples: ["#17695c"]}
        links: {type: array, maxItems: 5, items: {$ref: "#/components/schemas/Link"}, description: They also end each notice.}
        questions: {type: array, maxItems: 10, items: {$ref: "#/components/schemas/Question"}, description: Guests answer them when they book.}
        embedOrigins: {type: array, maxItems: 20, items: {type: string}, description: "The sites that may frame `/book`."}
    SettingsPatch:
      allOf:
        - $ref: "#/components/schemas/SettingsFields"
        - {type: object, properties: {mail: {$ref: "#/components/schemas/MailPatch"}}}
    Settings:
      allOf:
        - $ref: "#/components/schemas/Resource"
        - $ref: "#/components/schemas/SettingsFields"
        - type: object
          required:
            [deskName, timeZone, publicUrl, publicBooking, keepGuests, keepMessages, mail, staffEmail, language, intro,
             accentColor, links, questions, embedOrigins, hasLogo, fixed]
          properties:
            mail: {$ref: "#/components/schemas/Mail"}
            hasLogo: {type: boolean}
            fixed: {type: array, items: {type: string}, description: The settings that a flag or a variable gives.}
    BackupStatus:
      type: object
      required: [isPossible, isAutomatic, lastMadeAt, lastError]
      properties:
        isPossible: {type: boolean, description: Whether the store is a file.}
        isAutomatic: {type: boolean, description: Whether there is a `--backup-dir`.}
        lastMadeAt: {$ref: "#/components/schemas/OptionalInstant"}
        lastError: {type: [string, "null"], description: Why the latest one could not be made.}
    Scope:
      type: string
      description: |
        Writing includes reading, and `owner` includes all. `checkin:write` reads events and their participants, with
        `null` for `email` and `manageUrl`, and changes only `isCheckedIn`.
      enum:
        ["messages:read", "messages:write", "todos:read", "todos:write", "events:read", "events:write",
         "participants:read", "participants:write", "metrics:read", "calendar:read", "checkin:write", "owner"]
    ScopeNames: {type: array, items: {type: string}, description: Each is a `Scope`. More may come.}
    Feed:
      type: [object, "null"]
      required: [types, tag]
      properties:
        types: {type: array, items: {type: string}}
        tag: {type: [string, "null"]}
    NewFeed:
      type: [object, "null"]
      description: |
        All that `/calendar.ics` shows to this token, whatever the query says. Only a token whose one scope is
        `calendar:read` can have it. Without it, the query chooses.
      properties:
        types: {type: array, items: {type: string, enum: [event, todo]}, description: By default events.}
        tag: {type: [string, "null"], description: "Having all of these, with commas between."}
      additionalProperties: false
    NewToken:
      type: object
      required: [name, scopes]
      properties:
        name: {type: string, minLength: 1, maxLength: 254}
        scopes: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Scope"}}
        expiresAt: {$ref: "#/components/schemas/OptionalInstant", description: In the future.}
        feed: {$ref: "#/components/schemas/NewFeed"}
      additionalProperties: false
      examples: [{name: Nightly backup, scopes: ["messages:write"]}]
    Token:
      allOf:
        - $ref: "#/components/schemas/Resource"
        - type: object
          required: [name, scopes, expiresAt, feed, lastUsedAt]
          properties:
            name: {type: string}
            scopes: {$ref: "#/components/schemas/ScopeNames"}
            expiresAt: {$ref: "#/components/schemas/OptionalInstant"}
            feed: {$ref: "#/components/schemas/Feed"}
            lastUsedAt: {$ref: "#/components/schemas/OptionalInstant", description: True to the hour.}
    IssuedToken:
      allOf:
        - $ref: "#/components/schemas/Token"
        - type: object
          required: [secret, signInUrl]
          properties:
            secret:
              type: [string, "null"]
              description: "`fd_` and 256 random bits. A repeat by `Idempotency-Key` has `null`."
            signInUrl: {type: [string, "null"], description: The staff page with the secret in its fragment.}
    CurrentToken:
      type: object
      required: [name, scopes, expiresAt, isOwner]
      properties:
        name: {type: string}
        scopes: {$ref: "#/components/schemas/ScopeNames"}
        expiresAt: {$ref: "#/components/schemas/OptionalInstant"}
        isOwner: {type: boolean}
      examples: [{name: Nightly backup, scopes: ["messages:write"], expiresAt: null, isOwner: false}]

    Change:
      type: object
      required: [id, resource]
      properties:
        id: {$ref: "#/components/schemas/Id"}
        resource:
          description: The resource as it is now, or `null` once it is deleted.
          oneOf:
            - $ref: "#/components/schemas/Message"
            - $ref: "#/components/schemas/ToDo"
            - $ref: "#/components/schemas/Event"
            - $ref: "#/components/schemas/Participant"
            - $ref: "#/components/schemas/Guest"
            - $ref: "#/components/schemas/BookingCancellation"
            - $ref: "#/components/schemas/Series"
            - $ref: "#/components/schemas/Closure"
            - $ref: "#/components/schemas/Settings"
            - type: "null"
    Endpoint:
      type: object
      required: [method, path]
      properties: {method: {type: string}, path: {type: string}}
    Index:
      type: object
      required: [name, version, routes]
      properties:
        name: {type: string}
        version: {type: string}
        routes: {type: array, items: {$ref: "#/components/schemas/Endpoint"}}
      examples: [{name: Frontdesk, version: 0.3.0, routes: [{method: POST, path: /messages}]}]

    Problem:
      type: object
      description: RFC 9457.
      required: [title, status, detail, code]
      properties:
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: "What to do, in plain words."}
        code: {type: string, description: "Stable, for programs. Each response names its codes."}
        params: {type: object, description: "The values that `detail` speaks of, so that a client can word it in another language."}
        errors:
          type: array
          description: With `validation_failed` and `invalid_query`. Up to 200; of an object's unknown names, 50.
          items: {$ref: "#/components/schemas/FieldError"}
        reason: {$ref: "#/components/schemas/GuestUnavailableReason", description: With `event_not_selectable`.}
        scope: {type: string, description: With `insufficient_scope`.}
        setting: {type: string, description: With `setting_fixed`.}
        seatsLeft: {type: integer, minimum: 0, description: With `not_enough_seats`.}
        participantCount: {type: integer, minimum: 0, description: With `capacity_below_bookings` and `has_bookings`.}
        seconds: {type: integer, minimum: 0, description: With `rate_limited`.}
        eventId: {$ref: "#/components/schemas/Id", description: "With `capacity_below_bookings`, and where one of several dates is refused."}
        guestId: {$ref: "#/components/schemas/Id", description: With `guest_exists`.}
        columns: {$ref: "#/components/schemas/SheetColumns", description: With a sheet that has faults.}
        line: {type: integer, minimum: 1, description: With `invalid_json`.}
        column: {type: integer, minimum: 1, description: With `invalid_json`.}
    FieldError:
      type: object
      required: [field, code, message, params]
      properties:
        field: {type: string, examples: [title, coordinate.latitude, "participants[2].name"]}
        code:
          type: string
          enum: [required, wrong_type, invalid, too_long, out_of_range, unknown_field, repeated_field]
        message: {type: string}
        params:
          type: object
          description: |
            Where they apply: `limit`, `min` and `max`, a question's `label`, and what was `expected`, such as `email`,
            `date` or `afterStart`.

    Clock:
      type: object
      required: [now, isFrozen]
      properties:
        now: {$ref: "#/components/schemas/Instant"}
        isFrozen: {type: boolean}
      examples: [{now: "2031-03-04T09:30:00Z", isFrozen: true}]
    SenderMode: {type: string, enum: [succeed, hold, fail]}
    Sender:
      type: object
      required: [mode, errorText, pendingMessageCount, received]
      properties:
        mode: {$ref: "#/components/schemas/SenderMode"}
        errorText: {type: string, description: What a failed send shows.}
        pendingMessageCount: {type: integer, minimum: 0}
        received:
          type: array
          description: One entry an attempt, oldest first.
          items:
            type: object
            required: [id, messageIds, text, channel, to, title, priority, sendAt, cause, calendar]
            properties:
              id: {$ref: "#/components/schemas/Id"}
              text: {type: string}
              channel: {$ref: "#/components/schemas/ChannelName"}
              to: {$ref: "#/components/schemas/Recipient"}
              title: {$ref: "#/components/schemas/MessageTitle"}
              priority: {$ref: "#/components/schemas/Priority"}
              sendAt: {$ref: "#/components/schemas/SendAt"}
              cause: {$ref: "#/components/schemas/Cause"}
              messageIds:
                type: array
                description: An e-mail can carry several notices. `id` and `cause` are those of the first.
                items: {$ref: "#/components/schemas/Id"}
              calendar: {type: [string, "null"], description: "The calendar files of an e-mail, one after the other."}
      examples:
        - mode: hold
          errorText: No connection
          pendingMessageCount: 1
          received:
            - {id: 01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35, text: Hello, channel: default, to: null, title: null,
               priority: 3, sendAt: null, cause: null, messageIds: [01c173a2-5dc0-7b21-8a40-6f1d2c9e7b35], calendar: null}
    GeocoderMode: {type: string, enum: [answer, fail]}
    Addresses:
      type: object
      description: Any other address is not found.
      additionalProperties: {$ref: "#/components/schemas/Coordinate", type: object}
    Geocoder:
      type: object
      required: [mode, addresses, lookups]
      properties:
        mode: {$ref: "#/components/schemas/GeocoderMode"}
        addresses: {$ref: "#/components/schemas/Addresses"}
        lookups: {type: array, items: {type: string}}
      examples: [{mode: answer, addresses: {}, lookups: [Nowhere Lane]}]
    NetworkRule:
      type: object
      description: Takes exactly one of `hold`, `delayMs`, `status`, `drop` and `loseReply`.
      properties:
        method: {type: [string, "null"], description: Any by default.}
        path: {type: [string, "null"], description: Any by default. A segment `*` matches any one segment.}
        times: {type: [integer, "null"], minimum: 1, maximum: 1000000, description: Always by default.}
        hold: {type: boolean, description: Hold the request until it is released.}
        delayMs: {type: integer, minimum: 0, maximum: 600000, description: Let it through after this long.}
        status: {type: integer, minimum: 400, maximum: 599, description: Answer with `sandbox_fault`.}
        drop: {type: boolean, description: Close the connection without a reply.}
        loseReply: {type: boolean, description: "Carry it out, and then close the connection without a reply."}
    Network:
      type: object
      required: [rules, pendingRequestCount, requests]
      properties:
        rules: {type: array, items: {$ref: "#/components/schemas/NetworkRule"}}
        pendingRequestCount: {type: integer, minimum: 0}
        requests: {type: array, items: {$ref: "#/components/schemas/Endpoint"}, description: The latest 100.}
      examples: [{rules: [], pendingRequestCount: 1, requests: [{method: GET, path: /todos}]}]
    State:
      type: object
      required:
        [clock, sender, geocoder, network, settings, messages, todos, events, series, tokens, guests, cancellations,
         closures]
      properties:
        clock: {$ref: "#/components/schemas/Clock"}
        sender: {$ref: "#/components/schemas/Sender"}
        geocoder: {$ref: "#/components/schemas/Geocoder"}
        network: {$ref: "#/components/schemas/Network"}
        settings: {$ref: "#/components/schemas/Settings"}
        messages: {type: array, items: {$ref: "#/components/schemas/Message"}}
        todos: {type: array, items: {$ref: "#/components/schemas/ToDo"}}
        series: {type: array, items: {$ref: "#/components/schemas/Series"}}
        closures: {type: array, items: {$ref: "#/components/schemas/Closure"}}
        guests: {type: array, items: {$ref: "#/components/schemas/Guest"}}
        cancellations: {type: array, items: {$ref: "#/components/schemas/BookingCancellation"}}
        tokens: {type: array, items: {$ref: "#/components/schemas/Token"}}
        events:
          type: array
          items:
            allOf:
              - $ref: "#/components/schemas/Event"
              - type: object
                required: [participants]
                properties:
                  participants: {type: array, items: {$ref: "#/components/schemas/Participant"}}
      examples:
        - clock: {now: "2031-03-04T09:30:00Z", isFrozen: true}
          sender: {mode: succeed, errorText: No connection, pendingMessageCount: 0, received: []}
          geocoder: {mode: answer, addresses: {}, lookups: []}
          network: {rules: [], pendingRequestCount: 0, requests: []}
          settings:
            {id: 00000000-0000-7000-8000-000000000000, url: "http://localhost:8080/settings",
             createdAt: "1970-01-01T00:00:00Z", updatedAt: "1970-01-01T00:00:00Z", deskName: Frontdesk, timeZone: null,
             publicUrl: null, publicBooking: false, keepGuests: null, keepMessages: null, mail: null, staffEmail: null,
             language: en, intro: null, accentColor: null, links: [], questions: [], embedOrigins: [], hasLogo: false,
             fixed: []}
          messages: []
          todos: []
          events: []
          series: []
          tokens: []
          guests: []
          cancellations: []
          closures: []
