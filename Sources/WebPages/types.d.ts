// What the API sends, as openapi.yaml describes it. Only the type checker reads this file.

import type english from "./languages/en.json";

type Stem<Key> = Key extends `${infer Start}.other` ? Start : Key;

/** A key of the language files. One that has a form for each number is named without that. */
export type WordKey = Stem<keyof typeof english>;

/** What the server writes into a page. Only the guest's has `desk` and `today`. */
export interface PageData {
  words: Record<string, string>;
  /** Each language's own name, by its code. */
  languages: Record<string, string>;
  pageLanguages: string[];
  desk: { name: string; timeZone: string | null; sendsEmail: boolean } & Look;
  today: string;
}

/** RFC 3339, in UTC and in whole seconds. */
export type Instant = string;

export interface Resource {
  id: string;
  url: string;
  createdAt: Instant;
  updatedAt: Instant;
}

export interface Desk {
  name: string;
  timeZone: string | null;
  now: Instant;
  hasNotices: boolean;
  reachesGuests: boolean;
  bookingUrl: string | null;
  questions: Question[];
}

export interface Link {
  title: string;
  url: string;
}

/** What the guest's page shows of the settings. */
export interface Look {
  intro: string | null;
  accentColor: string | null;
  links: Link[];
  hasLogo: boolean;
}

export interface Question {
  name: string;
  label: string;
  type: "text" | "phone" | "choice" | "checkbox";
  isRequired: boolean;
  choices: string[];
  tag: string | null;
}

export interface Mail {
  host: string;
  port: number;
  security: string;
  user: string | null;
  hasPassword: boolean;
  from: string;
  replyTo: string | null;
  perMinute: number | null;
}

export interface Settings extends Look {
  deskName: string;
  timeZone: string | null;
  publicUrl: string | null;
  publicBooking: boolean;
  keepGuests: string | null;
  keepMessages: string | null;
  mail: Mail | null;
  staffEmail: string | null;
  language: string;
  questions: Question[];
  embedOrigins: string[];
  fixed: string[];
}

export interface BackupStatus {
  isPossible: boolean;
  isAutomatic: boolean;
  lastMadeAt: Instant | null;
  lastError: string | null;
}

export interface CurrentToken {
  name: string;
  scopes: string[];
  isOwner: boolean;
}

/** All that a token's calendar shows, whatever the query says. */
export interface Feed {
  types: ("event" | "todo")[];
  tag: string | null;
}

export interface Token extends Resource {
  name: string;
  scopes: string[];
  feed: Feed | null;
  expiresAt: Instant | null;
  lastUsedAt: Instant | null;
  /** Only in the reply that issues it, and null if that is a repeat. */
  secret?: string | null;
  signInUrl?: string | null;
}

export interface Channel {
  name: string;
  kind: string;
  queuedCount: number;
  pausedUntil: Instant | null;
  lastError: string | null;
}

export interface Message extends Resource {
  text: string;
  state: "draft" | "sending" | "sent" | "failed";
  channel: string;
  to: string | null;
  title: string | null;
  sendAt: Instant | null;
  cause: { type: string; id: string } | null;
  attemptCount: number;
  nextAttemptAt: Instant | null;
  lastError: string | null;
  sentAt: Instant | null;
  view: MessageView;
}

export interface MessageView {
  message: string;
  buttonTitle: "Send" | "Sending...";
  isSendingDisabled: boolean;
  errorText: string | null;
}

export interface Attempt {
  startedAt: Instant;
  durationMs: number;
  status: number | null;
  error: string | null;
}

export interface ToDo extends Resource {
  title: string;
  description: string | null;
  dueDate: Instant | null;
  isAllDay: boolean;
  locationName: string | null;
  address: string | null;
  coordinate: { latitude: number; longitude: number } | null;
  completed: boolean;
  order: number | null;
  timeZone: string | null;
  tags: string[];
  repeat: string | null;
  repeatFrom: "due" | "completion";
  remindBefore: string[];
  remindChannel: string;
  remindTo: string | null;
  distanceMeters: number | null;
}

export type UnavailableReason = "not_bookable" | "not_open" | "closed" | "full" | "started" | "course_only";

/** What guests see of an event too. */
interface PublicFields {
  title: string | null;
  description: string | null;
  startDate: Instant;
  endDate: Instant | null;
  timeZone: string | null;
  locationName: string | null;
  address: string | null;
  host: string | null;
  isCourse: boolean;
  tags: string[];
  maxPartySize: number;
  hasWaitlist: boolean;
}

/** What an event and a series both have. */
export interface EventFields extends PublicFields {
  capacity: number;
  isBookable: boolean;
  isPublic: boolean;
  remindBefore: string[];
  opensBefore: string | null;
  closesBefore: string | null;
  cancelBefore: string | null;
}

export interface Series extends Resource, EventFields {
  repeat: string;
  except: string[];
}

export interface Clash {
  title: string | null;
  startDate: Instant;
  endDate: Instant | null;
  host: string | null;
  locationName: string | null;
}

/** What a change would do. */
export interface Effect {
  noticeCount: number;
  recipientCount: number;
  deletedCount: number;
  detachedCount: number;
  dates: {
    title: string | null;
    startDate: Instant;
    action: "created" | "changed" | "moved" | "cancelled" | "deleted";
    noticeCount: number;
  }[];
  clashes: Clash[];
}

export interface Filters {
  tags: string[];
  hosts: string[];
  locationNames: string[];
}

export interface Closure {
  from: string;
  through: string;
  reason: string;
  tag: string | null;
}

export interface Attendance {
  key: string | null;
  eventCount: number;
  capacity: number;
  bookedCount: number;
  checkedInCount: number;
  waitingCount: number;
  lateCount: number;
  noShowCount: number;
  fillRate: number;
}

export interface SheetColumn {
  header: string;
  field: string | null;
}

export interface Import {
  createdCount: number;
  skipped: { line: number }[];
  columns: SheetColumn[];
  rows: Record<string, string | number | boolean | string[] | null>[];
}

/** The API's `Event`, a name that the DOM has taken. */
export interface DeskEvent extends Resource, EventFields {
  seriesId: string | null;
  isCancelled: boolean;
  cancelReason: string | null;
  waitingCount: number;
  participantCount: number;
  seatsLeft: number;
  isSelectable: boolean;
  unavailableReason: UnavailableReason | null;
}

export interface Answer {
  name: string;
  label: string;
  value: string | boolean;
}

export interface Guest extends Resource {
  email: string;
  name: string | null;
  phone: string | null;
  language: string | null;
  note: string | null;
  bookingCount: number;
  checkedInCount: number;
  lateCount: number;
  noShowCount: number;
}

export interface Cancellation extends Resource {
  eventId: string;
  guestId: string | null;
  name: string;
  seats: number;
  kind: "early" | "late" | "no_show";
}

export interface Participant extends Resource {
  eventId: string;
  enrolmentId: string | null;
  guestId: string | null;
  answers: Answer[];
  name: string;
  email: string | null;
  seats: number;
  note: string | null;
  isCheckedIn: boolean;
  status: "booked" | "waiting";
  waitlistPosition: number | null;
}

export interface PublicEvent extends PublicFields {
  id: string;
  seriesId: string | null;
  seatsLeft: number;
  isSelectable: boolean;
  hasStarted: boolean;
  opensAt: Instant | null;
  closesAt: Instant | null;
  cancelBy: Instant | null;
  isPastCancelBy: boolean;
  questions: Question[];
  unavailableReason: UnavailableReason | null;
  isCancelled: boolean;
  /** It is null except in a booking's own `event`. */
  cancelReason: string | null;
}

export interface PublicSeries extends PublicFields {
  id: string;
  seatsLeft: number;
  unavailableReason: UnavailableReason | null;
  questions: Question[];
  dates: PublicEvent[];
}

/** What a guest can book: an event, or a whole course, which then has the times of its next date. */
export interface Offer extends PublicEvent {
  dates?: PublicEvent[];
}

export interface Enrolment {
  url: string;
  status: "booked" | "waiting";
  bookings: Booking[];
}

export interface Booking {
  url: string;
  allDatesUrl: string | null;
  name: string;
  email: string | null;
  seats: number;
  status: "booked" | "waiting";
  waitlistPosition: number | null;
  cancelBy: Instant | null;
  isLate: boolean;
  isMovable: boolean;
  event: PublicEvent;
}

export interface GuestPage {
  name: string | null;
  email: string;
  answers: Record<string, string>;
  bookings: Booking[];
}

/** The API's `Problem`: the body of a refusal. */
export interface ProblemDetails {
  title: string;
  status: number;
  detail: string;
  code: string;
  params: Record<string, string | number>;
  errors?: FieldError[];
  columns?: SheetColumn[];
}

export interface FieldError {
  field: string;
  code: string;
  message: string;
  params: Record<string, string | number>;
}
