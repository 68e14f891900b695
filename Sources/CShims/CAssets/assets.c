#include "assets.h"

// A macro cannot produce a directive, so a new file needs an array here and a line in the table.

static const unsigned char openapi_yaml[] = {
#embed "../../../openapi.yaml"
};
static const unsigned char actions_js[] = {
#embed "../../WebPages/actions.js"
};
static const unsigned char address_js[] = {
#embed "../../WebPages/address.js"
};
static const unsigned char app_js[] = {
#embed "../../WebPages/app.js"
};
static const unsigned char base_css[] = {
#embed "../../WebPages/base.css"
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
static const unsigned char book_css[] = {
#embed "../../WebPages/book.css"
};
static const unsigned char book_html[] = {
#embed "../../WebPages/book.html"
};
static const unsigned char book_js[] = {
#embed "../../WebPages/book.js"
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
static const unsigned char controls_css[] = {
#embed "../../WebPages/controls.css"
};
static const unsigned char controls_js[] = {
#embed "../../WebPages/controls.js"
};
static const unsigned char copy_field_js[] = {
#embed "../../WebPages/copy-field.js"
};
static const unsigned char desk_js[] = {
#embed "../../WebPages/desk.js"
};
static const unsigned char dom_js[] = {
#embed "../../WebPages/dom.js"
};
static const unsigned char door_guests_js[] = {
#embed "../../WebPages/door-guests.js"
};
static const unsigned char door_print_js[] = {
#embed "../../WebPages/door-print.js"
};
static const unsigned char door_js[] = {
#embed "../../WebPages/door.js"
};
static const unsigned char event_endings_js[] = {
#embed "../../WebPages/event-endings.js"
};
static const unsigned char event_fields_js[] = {
#embed "../../WebPages/event-fields.js"
};
static const unsigned char event_form_js[] = {
#embed "../../WebPages/event-form.js"
};
static const unsigned char event_row_js[] = {
#embed "../../WebPages/event-row.js"
};
static const unsigned char events_js[] = {
#embed "../../WebPages/events.js"
};
static const unsigned char fields_js[] = {
#embed "../../WebPages/fields.js"
};
static const unsigned char form_js[] = {
#embed "../../WebPages/form.js"
};
static const unsigned char forms_css[] = {
#embed "../../WebPages/forms.css"
};
static const unsigned char guest_form_js[] = {
#embed "../../WebPages/guest-form.js"
};
static const unsigned char icon_svg[] = {
#embed "../../WebPages/icon.svg"
};
static const unsigned char index_html[] = {
#embed "../../WebPages/index.html"
};
static const unsigned char layout_css[] = {
#embed "../../WebPages/layout.css"
};
static const unsigned char list_js[] = {
#embed "../../WebPages/list.js"
};
static const unsigned char lists_css[] = {
#embed "../../WebPages/lists.css"
};
static const unsigned char live_js[] = {
#embed "../../WebPages/live.js"
};
static const unsigned char message_dialog_js[] = {
#embed "../../WebPages/message-dialog.js"
};
static const unsigned char message_row_js[] = {
#embed "../../WebPages/message-row.js"
};
static const unsigned char moment_field_js[] = {
#embed "../../WebPages/moment-field.js"
};
static const unsigned char parts_js[] = {
#embed "../../WebPages/parts.js"
};
static const unsigned char plan_fields_js[] = {
#embed "../../WebPages/plan-fields.js"
};
static const unsigned char planning_css[] = {
#embed "../../WebPages/planning.css"
};
static const unsigned char problem_js[] = {
#embed "../../WebPages/problem.js"
};
static const unsigned char repeat_picker_js[] = {
#embed "../../WebPages/repeat-picker.js"
};
static const unsigned char repeat_rule_js[] = {
#embed "../../WebPages/repeat-rule.js"
};
static const unsigned char request_js[] = {
#embed "../../WebPages/request.js"
};
static const unsigned char router_js[] = {
#embed "../../WebPages/router.js"
};
static const unsigned char row_parts_js[] = {
#embed "../../WebPages/row-parts.js"
};
static const unsigned char rows_js[] = {
#embed "../../WebPages/rows.js"
};
static const unsigned char screens_js[] = {
#embed "../../WebPages/screens.js"
};
static const unsigned char search_box_js[] = {
#embed "../../WebPages/search-box.js"
};
static const unsigned char search_js[] = {
#embed "../../WebPages/search.js"
};
static const unsigned char send_js[] = {
#embed "../../WebPages/send.js"
};
static const unsigned char series_preview_js[] = {
#embed "../../WebPages/series-preview.js"
};
static const unsigned char states_js[] = {
#embed "../../WebPages/states.js"
};
static const unsigned char tag_filter_js[] = {
#embed "../../WebPages/tag-filter.js"
};
static const unsigned char today_js[] = {
#embed "../../WebPages/today.js"
};
static const unsigned char todo_due_js[] = {
#embed "../../WebPages/todo-due.js"
};
static const unsigned char todo_form_js[] = {
#embed "../../WebPages/todo-form.js"
};
static const unsigned char todo_row_js[] = {
#embed "../../WebPages/todo-row.js"
};
static const unsigned char todos_js[] = {
#embed "../../WebPages/todos.js"
};
static const unsigned char token_forms_js[] = {
#embed "../../WebPages/token-forms.js"
};
static const unsigned char token_js[] = {
#embed "../../WebPages/token.js"
};
static const unsigned char tokens_js[] = {
#embed "../../WebPages/tokens.js"
};
static const unsigned char wall_clock_js[] = {
#embed "../../WebPages/wall-clock.js"
};
static const unsigned char zoned_js[] = {
#embed "../../WebPages/zoned.js"
};

#define ASSET(name, bytes) {name, bytes, sizeof bytes}

static const frontdesk_asset assets[] = {
    ASSET("openapi.yaml", openapi_yaml),
    ASSET("actions.js", actions_js),
    ASSET("address.js", address_js),
    ASSET("app.js", app_js),
    ASSET("base.css", base_css),
    ASSET("book-booking.js", book_booking_js),
    ASSET("book-change.js", book_change_js),
    ASSET("book-event.js", book_event_js),
    ASSET("book-form.js", book_form_js),
    ASSET("book-list.js", book_list_js),
    ASSET("book.css", book_css),
    ASSET("book.html", book_html),
    ASSET("book.js", book_js),
    ASSET("changes.js", changes_js),
    ASSET("composer.js", composer_js),
    ASSET("confirm.js", confirm_js),
    ASSET("controls.css", controls_css),
    ASSET("controls.js", controls_js),
    ASSET("copy-field.js", copy_field_js),
    ASSET("desk.js", desk_js),
    ASSET("dom.js", dom_js),
    ASSET("door-guests.js", door_guests_js),
    ASSET("door-print.js", door_print_js),
    ASSET("door.js", door_js),
    ASSET("event-endings.js", event_endings_js),
    ASSET("event-fields.js", event_fields_js),
    ASSET("event-form.js", event_form_js),
    ASSET("event-row.js", event_row_js),
    ASSET("events.js", events_js),
    ASSET("fields.js", fields_js),
    ASSET("form.js", form_js),
    ASSET("forms.css", forms_css),
    ASSET("guest-form.js", guest_form_js),
    ASSET("icon.svg", icon_svg),
    ASSET("index.html", index_html),
    ASSET("layout.css", layout_css),
    ASSET("list.js", list_js),
    ASSET("lists.css", lists_css),
    ASSET("live.js", live_js),
    ASSET("message-dialog.js", message_dialog_js),
    ASSET("message-row.js", message_row_js),
    ASSET("moment-field.js", moment_field_js),
    ASSET("parts.js", parts_js),
    ASSET("plan-fields.js", plan_fields_js),
    ASSET("planning.css", planning_css),
    ASSET("problem.js", problem_js),
    ASSET("repeat-picker.js", repeat_picker_js),
    ASSET("repeat-rule.js", repeat_rule_js),
    ASSET("request.js", request_js),
    ASSET("router.js", router_js),
    ASSET("row-parts.js", row_parts_js),
    ASSET("rows.js", rows_js),
    ASSET("screens.js", screens_js),
    ASSET("search-box.js", search_box_js),
    ASSET("search.js", search_js),
    ASSET("send.js", send_js),
    ASSET("series-preview.js", series_preview_js),
    ASSET("states.js", states_js),
    ASSET("tag-filter.js", tag_filter_js),
    ASSET("today.js", today_js),
    ASSET("todo-due.js", todo_due_js),
    ASSET("todo-form.js", todo_form_js),
    ASSET("todo-row.js", todo_row_js),
    ASSET("todos.js", todos_js),
    ASSET("token-forms.js", token_forms_js),
    ASSET("token.js", token_js),
    ASSET("tokens.js", tokens_js),
    ASSET("wall-clock.js", wall_clock_js),
    ASSET("zoned.js", zoned_js),
};

const frontdesk_asset *frontdesk_asset_at(size_t index) {
    return index < sizeof assets / sizeof *assets ? &assets[index] : NULL;
}
