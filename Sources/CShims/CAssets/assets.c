#include "assets.h"

// A macro cannot produce a directive, so a new file needs an array here and a line in the table.

static const unsigned char openapi_yaml[] = {
#embed "../../../openapi.yaml"
};
static const unsigned char index_html[] = {
#embed "../../WebPages/index.html"
};
static const unsigned char book_html[] = {
#embed "../../WebPages/book.html"
};
static const unsigned char icon_svg[] = {
#embed "../../WebPages/icon.svg"
};
static const unsigned char base_css[] = {
#embed "../../WebPages/base.css"
};
static const unsigned char layout_css[] = {
#embed "../../WebPages/layout.css"
};
static const unsigned char lists_css[] = {
#embed "../../WebPages/lists.css"
};
static const unsigned char api_js[] = {
#embed "../../WebPages/api.js"
};
static const unsigned char app_js[] = {
#embed "../../WebPages/app.js"
};
static const unsigned char booking_js[] = {
#embed "../../WebPages/booking.js"
};
static const unsigned char changes_js[] = {
#embed "../../WebPages/changes.js"
};
static const unsigned char composer_js[] = {
#embed "../../WebPages/composer.js"
};
static const unsigned char confirm_js[] = {
#embed "../../WebPages/confirm.js"
};
static const unsigned char dates_js[] = {
#embed "../../WebPages/dates.js"
};
static const unsigned char dom_js[] = {
#embed "../../WebPages/dom.js"
};
static const unsigned char events_js[] = {
#embed "../../WebPages/events.js"
};
static const unsigned char form_js[] = {
#embed "../../WebPages/form.js"
};
static const unsigned char list_js[] = {
#embed "../../WebPages/list.js"
};
static const unsigned char messages_js[] = {
#embed "../../WebPages/messages.js"
};
static const unsigned char problem_js[] = {
#embed "../../WebPages/problem.js"
};
static const unsigned char todo_form_js[] = {
#embed "../../WebPages/todo-form.js"
};
static const unsigned char todos_js[] = {
#embed "../../WebPages/todos.js"
};
static const unsigned char token_js[] = {
#embed "../../WebPages/token.js"
};
static const unsigned char controls_css[] = {
#embed "../../WebPages/controls.css"
};
static const unsigned char book_css[] = {
#embed "../../WebPages/book.css"
};
static const unsigned char book_js[] = {
#embed "../../WebPages/book.js"
};
static const unsigned char book_booking_js[] = {
#embed "../../WebPages/book-booking.js"
};
static const unsigned char book_change_js[] = {
#embed "../../WebPages/book-change.js"
};
static const unsigned char book_event_js[] = {
#embed "../../WebPages/book-event.js"
};
static const unsigned char book_form_js[] = {
#embed "../../WebPages/book-form.js"
};
static const unsigned char book_list_js[] = {
#embed "../../WebPages/book-list.js"
};
static const unsigned char controls_js[] = {
#embed "../../WebPages/controls.js"
};
static const unsigned char request_js[] = {
#embed "../../WebPages/request.js"
};
static const unsigned char states_js[] = {
#embed "../../WebPages/states.js"
};
static const unsigned char zoned_js[] = {
#embed "../../WebPages/zoned.js"
};

#define ASSET(name, bytes) {name, bytes, sizeof bytes}

static const frontdesk_asset assets[] = {
    ASSET("openapi.yaml", openapi_yaml),
    ASSET("index.html", index_html),
    ASSET("book.html", book_html),
    ASSET("icon.svg", icon_svg),
    ASSET("base.css", base_css),
    ASSET("layout.css", layout_css),
    ASSET("lists.css", lists_css),
    ASSET("api.js", api_js),
    ASSET("app.js", app_js),
    ASSET("booking.js", booking_js),
    ASSET("changes.js", changes_js),
    ASSET("composer.js", composer_js),
    ASSET("confirm.js", confirm_js),
    ASSET("dates.js", dates_js),
    ASSET("dom.js", dom_js),
    ASSET("events.js", events_js),
    ASSET("form.js", form_js),
    ASSET("list.js", list_js),
    ASSET("messages.js", messages_js),
    ASSET("problem.js", problem_js),
    ASSET("todo-form.js", todo_form_js),
    ASSET("todos.js", todos_js),
    ASSET("token.js", token_js),
    ASSET("controls.css", controls_css),
    ASSET("book.css", book_css),
    ASSET("book.js", book_js),
    ASSET("book-booking.js", book_booking_js),
    ASSET("book-change.js", book_change_js),
    ASSET("book-event.js", book_event_js),
    ASSET("book-form.js", book_form_js),
    ASSET("book-list.js", book_list_js),
    ASSET("controls.js", controls_js),
    ASSET("request.js", request_js),
    ASSET("states.js", states_js),
    ASSET("zoned.js", zoned_js),
};

const frontdesk_asset *frontdesk_asset_at(size_t index) {
    return index < sizeof assets / sizeof *assets ? &assets[index] : NULL;
}
