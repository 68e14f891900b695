--
-- PostgreSQL database dump
--

\restrict gwaQhFF2bnjaLLKKKPQDbV695V6sFHzY6OvJ9qdQ5afEOK2Vnvv0Ll38xYdxpBD

-- Dumped from database version 15.20 (Debian 15.20-0+deb12u1)
-- Dumped by pg_dump version 15.20 (Debian 15.20-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: attempts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.attempts (
    message_id uuid NOT NULL,
    number bigint NOT NULL,
    started_at bigint NOT NULL,
    duration_ms bigint NOT NULL,
    status bigint,
    error text
);


--
-- Name: broadcasts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.broadcasts (
    id uuid NOT NULL,
    kind text NOT NULL,
    created_at bigint NOT NULL,
    event_id uuid NOT NULL,
    event_version bigint NOT NULL,
    cancel_reason text,
    told_through uuid,
    title text,
    starts_at bigint NOT NULL,
    ends_at bigint,
    time_zone text,
    capacity bigint NOT NULL,
    is_bookable bigint NOT NULL,
    remind_before text,
    description text,
    location_name text,
    address text,
    tags text,
    is_public bigint DEFAULT 0 NOT NULL,
    max_party_size bigint DEFAULT 1 NOT NULL,
    has_waitlist bigint DEFAULT 0 NOT NULL
);


--
-- Name: changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changes (
    seq bigint NOT NULL,
    logged_at bigint NOT NULL,
    kind text,
    action text,
    resource_id uuid,
    is_of_notice bigint
);


--
-- Name: channels; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.channels (
    name text NOT NULL,
    last_error text,
    resumes_at bigint,
    wait_ms bigint NOT NULL,
    success_count bigint NOT NULL
);


--
-- Name: counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.counters (
    last_id uuid,
    last_position bigint NOT NULL,
    schema_version bigint DEFAULT 2 NOT NULL
);


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    id uuid NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    version bigint NOT NULL,
    title text,
    starts_at bigint NOT NULL,
    ends_at bigint,
    capacity bigint NOT NULL,
    is_bookable bigint NOT NULL,
    participant_count bigint NOT NULL,
    is_open bigint NOT NULL,
    time_zone text,
    remind_before text,
    series_id uuid,
    series_day bigint,
    overrides text,
    description text,
    location_name text,
    address text,
    tags text,
    is_public bigint DEFAULT 0 NOT NULL,
    max_party_size bigint DEFAULT 1 NOT NULL,
    has_waitlist bigint DEFAULT 0 NOT NULL,
    waiting_count bigint DEFAULT 0 NOT NULL,
    forgotten_count bigint DEFAULT 0 NOT NULL,
    cancel_reason text,
    pending_reminders text,
    guests_left_at bigint,
    CONSTRAINT events_check CHECK (((participant_count >= 0) AND (participant_count <= capacity)))
);


--
-- Name: events_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events_tokens (
    id uuid NOT NULL,
    tokens text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: frontdesk_schema; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.frontdesk_schema (
    version bigint NOT NULL
);


--
-- Name: jobs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.jobs (
    kind text NOT NULL,
    subject_id uuid NOT NULL,
    lane text NOT NULL,
    run_at bigint NOT NULL,
    written_at bigint NOT NULL,
    lease_id uuid,
    due_at bigint NOT NULL
);


--
-- Name: messages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages (
    id uuid NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    version bigint NOT NULL,
    text text NOT NULL,
    state text NOT NULL,
    text_revision bigint NOT NULL,
    attempt_count bigint NOT NULL,
    last_error text,
    sent_at bigint,
    queued_at bigint,
    next_attempt_at bigint,
    allows_retries bigint,
    failure_count bigint,
    channel text DEFAULT 'default'::text NOT NULL,
    recipient text,
    recipient_key text,
    title text,
    priority bigint DEFAULT 3 NOT NULL,
    send_at bigint,
    cause_type text,
    cause_id uuid,
    is_for_inbox bigint,
    is_notice bigint DEFAULT 0 NOT NULL,
    calendar text,
    mailbox_key text
);


--
-- Name: messages_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.messages_tokens (
    id uuid NOT NULL,
    tokens text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: participants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.participants (
    id uuid NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    version bigint NOT NULL,
    event_id uuid NOT NULL,
    name text NOT NULL,
    email text,
    email_key text,
    seats bigint DEFAULT 1 NOT NULL,
    note text,
    is_checked_in bigint DEFAULT 0 NOT NULL,
    waits bigint,
    secret uuid
);


--
-- Name: participants_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.participants_tokens (
    id uuid NOT NULL,
    tokens text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: receipts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.receipts (
    name text NOT NULL COLLATE pg_catalog."C",
    fingerprint text NOT NULL,
    resource_id uuid NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: series; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.series (
    id uuid NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    version bigint NOT NULL,
    title text,
    starts_at bigint NOT NULL,
    ends_at bigint,
    time_zone text NOT NULL,
    capacity bigint NOT NULL,
    is_bookable bigint NOT NULL,
    remind_before text,
    local_start bigint NOT NULL,
    local_end bigint,
    repeat_rule text NOT NULL,
    except_days text,
    description text,
    location_name text,
    address text,
    tags text,
    is_public bigint DEFAULT 0 NOT NULL,
    max_party_size bigint DEFAULT 1 NOT NULL,
    has_waitlist bigint DEFAULT 0 NOT NULL
);


--
-- Name: todos; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.todos (
    id uuid NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    version bigint NOT NULL,
    due_at bigint NOT NULL,
    is_all_day bigint NOT NULL,
    is_completed bigint NOT NULL,
    sort_order bigint NOT NULL,
    latitude double precision,
    longitude double precision,
    title text NOT NULL,
    location_name text,
    address text,
    description text,
    time_zone text,
    repeat_rule text,
    repeats_from_completion bigint DEFAULT 0 NOT NULL,
    remind_before text,
    remind_channel text,
    remind_to text,
    chain_position bigint DEFAULT 1 NOT NULL,
    chain_start bigint,
    next_id uuid,
    pending_reminders text,
    tags text
);


--
-- Name: todos_tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.todos_tokens (
    id uuid NOT NULL,
    tokens text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    id uuid NOT NULL,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL,
    version bigint NOT NULL,
    name text NOT NULL,
    scopes text NOT NULL,
    expires_at bigint,
    secret_hash text NOT NULL,
    last_used_at bigint
);


--
-- Data for Name: attempts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.attempts VALUES ('01a2cb8b-0be0-7001-a713-8b933574d765', 1, 1798711217149, 19, 250, NULL);
INSERT INTO public.attempts VALUES ('01a2cb8b-0bfa-700b-8af0-8e0f2d5c13d3', 1, 1798711217171, 0, NULL, 'An e-mail needs exactly one address in `to`.');
INSERT INTO public.attempts VALUES ('01a2cb8b-0bfa-700a-8ac6-f33426d79ff4', 1, 1798711217173, 29, 250, NULL);
INSERT INTO public.attempts VALUES ('01a2cb8b-0bfa-700c-bf57-d80464406f4d', 1, 1798711217203, 0, NULL, 'An e-mail needs exactly one address in `to`.');
INSERT INTO public.attempts VALUES ('01a2cb8b-0bfa-700e-a8b9-aa037f9c6f18', 1, 1798711217206, 8, 500, 'The mail server answered 500 at the recipient (Error: strict ASCII mode).');
INSERT INTO public.attempts VALUES ('01a2cb8b-0bfa-700d-a4f6-4b2521a1ae22', 1, 1798711217207, 8, 500, 'The mail server answered 500 at the recipient (Error: strict ASCII mode).');
INSERT INTO public.attempts VALUES ('01a2cb8b-0bfa-7010-be4b-548df39c4c8f', 1, 1798711217268, 0, NULL, 'An e-mail needs exactly one address in `to`.');
INSERT INTO public.attempts VALUES ('01a2cb8b-0bfa-700f-ba32-71b21fb07a34', 1, 1798711217268, 0, NULL, 'An e-mail needs exactly one address in `to`.');
INSERT INTO public.attempts VALUES ('01a2cb8b-0bfa-7011-837e-0cba94f80121', 1, 1798711217284, 0, NULL, 'An e-mail needs exactly one address in `to`.');
INSERT INTO public.attempts VALUES ('01a2cb8b-0c7a-7001-a349-a9bd8ab63dd0', 1, 1798711217284, 15, 250, NULL);
INSERT INTO public.attempts VALUES ('01a2cb8b-0c89-7001-bb21-34cba12fda0e', 1, 1798711217317, 11, 250, NULL);
INSERT INTO public.attempts VALUES ('01a2cb8b-0ce4-7001-9649-a493a4f9d91c', 1, 1798711217391, 15, 250, NULL);
INSERT INTO public.attempts VALUES ('01a2cb8b-0cdc-7001-a7f6-cc66650273e0', 1, 1798711217393, 26, 250, NULL);
INSERT INTO public.attempts VALUES ('01a2cb8b-0cef-7001-8708-10be2bde3a17', 1, 1798711217411, 14, 250, NULL);
INSERT INTO public.attempts VALUES ('01a2cb8b-133c-7000-9718-c0da9913170d', 1, 1798711219012, 1, 204, NULL);
INSERT INTO public.attempts VALUES ('01a2cb8b-1365-7000-ba68-7a8373885ed7', 1, 1798711219052, 1, 204, NULL);
INSERT INTO public.attempts VALUES ('01a2cb8b-1356-7001-b51a-8e1af6c2540c', 1, 1798711219039, 16, 250, NULL);
INSERT INTO public.attempts VALUES ('01a2cb8b-1386-7000-a8b0-2961a34c9f7a', 1, 1798711219084, 0, 400, 'The receiver answered 400: it refused the message.');
INSERT INTO public.attempts VALUES ('01a2cb8b-1386-7000-a8b0-2961a34c9f7a', 2, 1798711219095, 1, 400, 'The receiver answered 400: it refused the message.');
INSERT INTO public.attempts VALUES ('01a2cb8b-1386-7000-a8b0-2961a34c9f7a', 3, 1798711219106, 1, 400, 'The receiver answered 400: it refused the message.');
INSERT INTO public.attempts VALUES ('01a2cb8b-13a8-7000-bfd9-89e649efdae2', 1, 1798711219121, 2, NULL, 'The receiver reset the connection before answering.');
INSERT INTO public.attempts VALUES ('01a2cb8b-13b8-7000-8a18-729a24000abe', 1, 1798711219140, 2, 503, 'The receiver answered 503: it has a problem of its own.');
INSERT INTO public.attempts VALUES ('01a2cb8b-13cf-7000-afcc-e978bd2dbb58', 1, 1798711219155, 0, 400, 'The receiver answered 400: it refused the message.');
INSERT INTO public.attempts VALUES ('01a2cb8b-13cf-7000-afcc-e978bd2dbb58', 2, 1798711219171, 0, 503, 'The receiver answered 503: it has a problem of its own.');
INSERT INTO public.attempts VALUES ('01a2cb8b-13eb-7000-adff-305eb5dcef79', 1, 1798711219185, 2, NULL, 'The receiver reset the connection before answering.');
INSERT INTO public.attempts VALUES ('01a2cb8b-13f9-7000-82bd-3bfa27c9ca8e', 1, 1798711219198, 13, 250, NULL);
INSERT INTO public.attempts VALUES ('01a2cb8b-1413-7000-9de0-3a824af5006f', 1, 1798711219224, 2, 451, 'The mail server answered 451 at the recipient (Try again later).');
INSERT INTO public.attempts VALUES ('01a2cb8b-1421-7001-8cde-5e8c2f3d268c', 1, 1798711219245, 2, 451, 'The mail server answered 451 at the recipient (Try again later).');


--
-- Data for Name: broadcasts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.broadcasts VALUES ('01a2cb8b-14c9-7000-8a30-17c14ee26131', 'event.cancelled', 1798711219401, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 2, 'A storm', '01a2cb8b-0c36-7032-a10c-0aad4b062746', 'Concert', 2256314400000, NULL, NULL, 60, 0, NULL, NULL, NULL, NULL, NULL, 0, 1, 0);


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.changes VALUES (1798711215755887, 1798711215755, NULL, NULL, NULL, NULL);
INSERT INTO public.changes VALUES (1798711215766407, 1798711215766, 'token', 'created', '01a2cb8b-0696-7000-a67a-3555f4e22071', 0);
INSERT INTO public.changes VALUES (1798711215783564, 1798711215783, 'token', 'created', '01a2cb8b-06a7-7000-a56e-07c6e79f99e8', 0);
INSERT INTO public.changes VALUES (1798711215786440, 1798711215786, 'token', 'created', '01a2cb8b-06aa-7000-9d38-b4a4afe8c8d1', 0);
INSERT INTO public.changes VALUES (1798711215809009, 1798711215808, 'token', 'created', '01a2cb8b-06c0-7000-bc3a-628becfa160d', 0);
INSERT INTO public.changes VALUES (1798711215812117, 1798711215812, 'token', 'created', '01a2cb8b-06c4-7000-bd07-bdf09b7dce49', 0);
INSERT INTO public.changes VALUES (1798711215816588, 1798711215815, 'token', 'deleted', '01a2cb8b-06c4-7000-bd07-bdf09b7dce49', 0);
INSERT INTO public.changes VALUES (1798711215820824, 1798711215820, 'token', 'updated', '01a2cb8b-0696-7000-a67a-3555f4e22071', 0);
INSERT INTO public.changes VALUES (1798711215824013, 1798711215823, 'todo', 'created', '01a2cb8b-06cf-7000-bbce-3264ff06fd70', 0);
INSERT INTO public.changes VALUES (1798711215831297, 1798711215831, 'token', 'updated', '01a2cb8b-06c0-7000-bc3a-628becfa160d', 0);
INSERT INTO public.changes VALUES (1798711217003992, 1798711217003, 'todo', 'created', '01a2cb8b-0b6b-7000-9de5-799eab2173cd', 0);
INSERT INTO public.changes VALUES (1798711217012209, 1798711217012, 'todo', 'created', '01a2cb8b-0b74-7000-acc3-6386344ecaf3', 0);
INSERT INTO public.changes VALUES (1798711217014653, 1798711217014, 'todo', 'created', '01a2cb8b-0b76-7000-93cc-38a907d399b7', 0);
INSERT INTO public.changes VALUES (1798711217023320, 1798711217023, 'todo', 'created', '01a2cb8b-0b7f-7000-bf68-eeb5a7b359d7', 0);
INSERT INTO public.changes VALUES (1798711217035969, 1798711217030, 'todo', 'updated', '01a2cb8b-0b7f-7000-bf68-eeb5a7b359d7', 0);
INSERT INTO public.changes VALUES (1798711217047166, 1798711217040, 'todo', 'created', '01a2cb8b-0b90-7000-88d8-5e1a9534e3c6', 0);
INSERT INTO public.changes VALUES (1798711217052572, 1798711217052, 'todo', 'created', '01a2cb8b-0b9c-7000-a111-021982773de6', 0);
INSERT INTO public.changes VALUES (1798711217056732, 1798711217055, 'todo', 'deleted', '01a2cb8b-0b9c-7000-a111-021982773de6', 0);
INSERT INTO public.changes VALUES (1798711217062458, 1798711217062, 'todo', 'created', '01a2cb8b-0ba6-7000-b64a-e3d383fcc0d3', 0);
INSERT INTO public.changes VALUES (1798711217068800, 1798711217068, 'todo', 'created', '01a2cb8b-0bac-7000-ad5f-0d53da0d5639', 0);
INSERT INTO public.changes VALUES (1798711217068892, 1798711217068, 'todo', 'updated', '01a2cb8b-0ba6-7000-b64a-e3d383fcc0d3', 0);
INSERT INTO public.changes VALUES (1798711217075040, 1798711217074, 'todo', 'created', '01a2cb8b-0bb2-7000-961d-091a49c2d51f', 0);
INSERT INTO public.changes VALUES (1798711217079054, 1798711217078, 'todo', 'created', '01a2cb8b-0bb6-7000-b2d6-35e4e28a303d', 0);
INSERT INTO public.changes VALUES (1798711217087923, 1798711217087, 'event', 'created', '01a2cb8b-0bbf-7000-8b21-326f83046880', 0);
INSERT INTO public.changes VALUES (1798711217093002, 1798711217092, 'event', 'created', '01a2cb8b-0bc4-7000-a614-2b0a91730ac6', 0);
INSERT INTO public.changes VALUES (1798711217103015, 1798711217102, 'event', 'created', '01a2cb8b-0bce-7000-8374-0bbe4dea0bf7', 0);
INSERT INTO public.changes VALUES (1798711217109672, 1798711217108, 'participant', 'created', '01a2cb8b-0bd4-7000-85d2-6e5abc440f3f', 0);
INSERT INTO public.changes VALUES (1798711217110378, 1798711217108, 'event', 'updated', '01a2cb8b-0bce-7000-8374-0bbe4dea0bf7', 0);
INSERT INTO public.changes VALUES (1798711217117112, 1798711217116, 'participant', 'deleted', '01a2cb8b-0bd4-7000-85d2-6e5abc440f3f', 0);
INSERT INTO public.changes VALUES (1798711217117144, 1798711217116, 'event', 'updated', '01a2cb8b-0bce-7000-8374-0bbe4dea0bf7', 0);
INSERT INTO public.changes VALUES (1798711217121184, 1798711217120, 'participant', 'created', '01a2cb8b-0be0-7000-972e-2b0a3efb8c70', 0);
INSERT INTO public.changes VALUES (1798711217121241, 1798711217120, 'event', 'updated', '01a2cb8b-0bce-7000-8374-0bbe4dea0bf7', 0);
INSERT INTO public.changes VALUES (1798711217121641, 1798711217120, 'message', 'created', '01a2cb8b-0be0-7001-a713-8b933574d765', 1);
INSERT INTO public.changes VALUES (1798711217130566, 1798711217130, 'event', 'created', '01a2cb8b-0bea-7000-af31-bb2256effc36', 0);
INSERT INTO public.changes VALUES (1798711217136890, 1798711217136, 'event', 'updated', '01a2cb8b-0bea-7000-af31-bb2256effc36', 0);
INSERT INTO public.changes VALUES (1798711217147146, 1798711217146, 'event', 'created', '01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 0);
INSERT INTO public.changes VALUES (1798711217148641, 1798711217146, 'message', 'created', '01a2cb8b-0bfa-700a-8ac6-f33426d79ff4', 1);
INSERT INTO public.changes VALUES (1798711217148643, 1798711217146, 'message', 'created', '01a2cb8b-0bfa-700b-8af0-8e0f2d5c13d3', 1);
INSERT INTO public.changes VALUES (1798711217148644, 1798711217146, 'message', 'created', '01a2cb8b-0bfa-700c-bf57-d80464406f4d', 1);
INSERT INTO public.changes VALUES (1798711217148645, 1798711217146, 'message', 'created', '01a2cb8b-0bfa-700d-a4f6-4b2521a1ae22', 1);
INSERT INTO public.changes VALUES (1798711217148646, 1798711217146, 'message', 'created', '01a2cb8b-0bfa-700e-a8b9-aa037f9c6f18', 1);
INSERT INTO public.changes VALUES (1798711217148650, 1798711217146, 'message', 'created', '01a2cb8b-0bfa-700f-ba32-71b21fb07a34', 1);
INSERT INTO public.changes VALUES (1798711217148651, 1798711217146, 'message', 'created', '01a2cb8b-0bfa-7010-be4b-548df39c4c8f', 1);
INSERT INTO public.changes VALUES (1798711217148652, 1798711217146, 'message', 'created', '01a2cb8b-0bfa-7011-837e-0cba94f80121', 1);
INSERT INTO public.changes VALUES (1798711217164857, 1798711217164, 'participant', 'created', '01a2cb8b-0c0c-7000-b994-75933ed7f712', 0);
INSERT INTO public.changes VALUES (1798711217164896, 1798711217164, 'event', 'updated', '01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 0);
INSERT INTO public.changes VALUES (1798711217173313, 1798711217173, 'event', 'created', '01a2cb8b-0c15-7000-a95b-4b4317bb8dfd', 0);
INSERT INTO public.changes VALUES (1798711217181242, 1798711217178, 'message', 'updated', '01a2cb8b-0be0-7001-a713-8b933574d765', 1);
INSERT INTO public.changes VALUES (1798711217188660, 1798711217184, 'message', 'updated', '01a2cb8b-0bfa-700b-8af0-8e0f2d5c13d3', 1);
INSERT INTO public.changes VALUES (1798711217196535, 1798711217195, 'event', 'deleted', '01a2cb8b-0c15-7000-a95b-4b4317bb8dfd', 0);
INSERT INTO public.changes VALUES (1798711217211623, 1798711217206, 'event', 'created', '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 0);
INSERT INTO public.changes VALUES (1798711217220441, 1798711217219, 'message', 'updated', '01a2cb8b-0bfa-700a-8ac6-f33426d79ff4', 1);
INSERT INTO public.changes VALUES (1798711217221971, 1798711217220, 'message', 'updated', '01a2cb8b-0bfa-700c-bf57-d80464406f4d', 1);
INSERT INTO public.changes VALUES (1798711217235661, 1798711217235, 'series', 'created', '01a2cb8b-0c53-7000-859a-3ff52a78e903', 0);
INSERT INTO public.changes VALUES (1798711217237651, 1798711217235, 'event', 'created', '01a2cb8b-0c53-7001-b109-a226c278f25e', 0);
INSERT INTO public.changes VALUES (1798711217237653, 1798711217235, 'event', 'created', '01a2cb8b-0c53-7002-a3d7-c30c7bb0da10', 0);
INSERT INTO public.changes VALUES (1798711217237654, 1798711217235, 'event', 'created', '01a2cb8b-0c53-7003-be82-980eb16e695a', 0);
INSERT INTO public.changes VALUES (1798711217237655, 1798711217235, 'event', 'created', '01a2cb8b-0c53-7004-9afb-c4797127b8c6', 0);
INSERT INTO public.changes VALUES (1798711217237656, 1798711217235, 'event', 'created', '01a2cb8b-0c53-7005-b9b1-fa75e02a6f85', 0);
INSERT INTO public.changes VALUES (1798711217237657, 1798711217235, 'event', 'created', '01a2cb8b-0c53-7006-ba90-dc8d841ef4c3', 0);
INSERT INTO public.changes VALUES (1798711217249089, 1798711217248, 'message', 'updated', '01a2cb8b-0bfa-700e-a8b9-aa037f9c6f18', 1);
INSERT INTO public.changes VALUES (1798711217253357, 1798711217249, 'message', 'updated', '01a2cb8b-0bfa-700d-a4f6-4b2521a1ae22', 1);
INSERT INTO public.changes VALUES (1798711217259553, 1798711217258, 'event', 'updated', '01a2cb8b-0c53-7002-a3d7-c30c7bb0da10', 0);
INSERT INTO public.changes VALUES (1798711217269229, 1798711217268, 'message', 'updated', '01a2cb8b-0bfa-7010-be4b-548df39c4c8f', 1);
INSERT INTO public.changes VALUES (1798711217269805, 1798711217269, 'message', 'updated', '01a2cb8b-0bfa-700f-ba32-71b21fb07a34', 1);
INSERT INTO public.changes VALUES (1798711217275178, 1798711217274, 'participant', 'created', '01a2cb8b-0c7a-7000-b0c2-8a40fbb4ca48', 0);
INSERT INTO public.changes VALUES (1798711217275447, 1798711217274, 'event', 'updated', '01a2cb8b-0c53-7003-be82-980eb16e695a', 0);
INSERT INTO public.changes VALUES (1798711217276649, 1798711217274, 'message', 'created', '01a2cb8b-0c7a-7001-a349-a9bd8ab63dd0', 1);
INSERT INTO public.changes VALUES (1798711217285709, 1798711217285, 'message', 'updated', '01a2cb8b-0bfa-7011-837e-0cba94f80121', 1);
INSERT INTO public.changes VALUES (1798711217290031, 1798711217289, 'event', 'updated', '01a2cb8b-0c53-7003-be82-980eb16e695a', 0);
INSERT INTO public.changes VALUES (1798711217290826, 1798711217289, 'message', 'created', '01a2cb8b-0c89-7001-bb21-34cba12fda0e', 1);
INSERT INTO public.changes VALUES (1798711217299538, 1798711217299, 'event', 'deleted', '01a2cb8b-0c53-7004-9afb-c4797127b8c6', 0);
INSERT INTO public.changes VALUES (1798711217300685, 1798711217299, 'series', 'updated', '01a2cb8b-0c53-7000-859a-3ff52a78e903', 0);
INSERT INTO public.changes VALUES (1798711217304092, 1798711217302, 'message', 'updated', '01a2cb8b-0c7a-7001-a349-a9bd8ab63dd0', 1);
INSERT INTO public.changes VALUES (1798711217316681, 1798711217316, 'participant', 'created', '01a2cb8b-0ca4-7000-84b4-e7b082c68d37', 0);
INSERT INTO public.changes VALUES (1798711217316742, 1798711217316, 'event', 'updated', '01a2cb8b-0c53-7006-ba90-dc8d841ef4c3', 0);
INSERT INTO public.changes VALUES (1798711217327264, 1798711217325, 'series', 'updated', '01a2cb8b-0c53-7000-859a-3ff52a78e903', 0);
INSERT INTO public.changes VALUES (1798711217327339, 1798711217325, 'event', 'updated', '01a2cb8b-0c53-7006-ba90-dc8d841ef4c3', 0);
INSERT INTO public.changes VALUES (1798711217330605, 1798711217330, 'message', 'updated', '01a2cb8b-0c89-7001-bb21-34cba12fda0e', 1);
INSERT INTO public.changes VALUES (1798711217339390, 1798711217339, 'series', 'created', '01a2cb8b-0cbb-7000-9133-de0d98a634ff', 0);
INSERT INTO public.changes VALUES (1798711217340121, 1798711217339, 'event', 'created', '01a2cb8b-0cbb-7001-b6bc-e906d8bd61aa', 0);
INSERT INTO public.changes VALUES (1798711217340122, 1798711217339, 'event', 'created', '01a2cb8b-0cbb-7002-a017-83324bfa6f71', 0);
INSERT INTO public.changes VALUES (1798711217346066, 1798711217345, 'event', 'updated', '01a2cb8b-0cbb-7001-b6bc-e906d8bd61aa', 0);
INSERT INTO public.changes VALUES (1798711217352781, 1798711217352, 'series', 'updated', '01a2cb8b-0cbb-7000-9133-de0d98a634ff', 0);
INSERT INTO public.changes VALUES (1798711217352835, 1798711217352, 'event', 'updated', '01a2cb8b-0cbb-7002-a017-83324bfa6f71', 0);
INSERT INTO public.changes VALUES (1798711217358904, 1798711217358, 'series', 'created', '01a2cb8b-0cce-7000-952d-2325a80a4663', 0);
INSERT INTO public.changes VALUES (1798711217363730, 1798711217358, 'event', 'created', '01a2cb8b-0cce-7001-befd-278c8dbdf844', 0);
INSERT INTO public.changes VALUES (1798711217363733, 1798711217358, 'event', 'created', '01a2cb8b-0cce-7002-bcdd-ad9c69c21748', 0);
INSERT INTO public.changes VALUES (1798711217363734, 1798711217358, 'event', 'created', '01a2cb8b-0cce-7003-a981-dacf679806a4', 0);
INSERT INTO public.changes VALUES (1798711217369199, 1798711217369, 'event', 'created', '01a2cb8b-0cd9-7000-8b7e-af6db42d8a38', 0);
INSERT INTO public.changes VALUES (1798711217372285, 1798711217372, 'participant', 'created', '01a2cb8b-0cdc-7000-87d5-5cbc14f4e6e8', 0);
INSERT INTO public.changes VALUES (1798711217372319, 1798711217372, 'event', 'updated', '01a2cb8b-0cd9-7000-8b7e-af6db42d8a38', 0);
INSERT INTO public.changes VALUES (1798711217375350, 1798711217372, 'message', 'created', '01a2cb8b-0cdc-7001-a7f6-cc66650273e0', 1);
INSERT INTO public.changes VALUES (1798711217380897, 1798711217380, 'participant', 'created', '01a2cb8b-0ce4-7000-8259-07fafa12958c', 0);
INSERT INTO public.changes VALUES (1798711217380950, 1798711217380, 'event', 'updated', '01a2cb8b-0cd9-7000-8b7e-af6db42d8a38', 0);
INSERT INTO public.changes VALUES (1798711217382029, 1798711217380, 'message', 'created', '01a2cb8b-0ce4-7001-9649-a493a4f9d91c', 1);
INSERT INTO public.changes VALUES (1798711217392074, 1798711217391, 'participant', 'created', '01a2cb8b-0cef-7000-92b1-b7123035ec5b', 0);
INSERT INTO public.changes VALUES (1798711217392115, 1798711217391, 'event', 'updated', '01a2cb8b-0cd9-7000-8b7e-af6db42d8a38', 0);
INSERT INTO public.changes VALUES (1798711217393947, 1798711217391, 'message', 'created', '01a2cb8b-0cef-7001-8708-10be2bde3a17', 1);
INSERT INTO public.changes VALUES (1798711217400613, 1798711217400, 'event', 'created', '01a2cb8b-0cf8-7000-904a-d2961d367f84', 0);
INSERT INTO public.changes VALUES (1798711217408856, 1798711217408, 'message', 'updated', '01a2cb8b-0ce4-7001-9649-a493a4f9d91c', 1);
INSERT INTO public.changes VALUES (1798711217412942, 1798711217412, 'participant', 'created', '01a2cb8b-0d04-7000-8403-ca51a159149a', 0);
INSERT INTO public.changes VALUES (1798711217412972, 1798711217412, 'event', 'updated', '01a2cb8b-0cf8-7000-904a-d2961d367f84', 0);
INSERT INTO public.changes VALUES (1798711217420978, 1798711217420, 'message', 'updated', '01a2cb8b-0cdc-7001-a7f6-cc66650273e0', 1);
INSERT INTO public.changes VALUES (1798711217426179, 1798711217422, 'participant', 'created', '01a2cb8b-0d0e-7000-870e-64c63ab0af43', 0);
INSERT INTO public.changes VALUES (1798711217426214, 1798711217422, 'event', 'updated', '01a2cb8b-0cf8-7000-904a-d2961d367f84', 0);
INSERT INTO public.changes VALUES (1798711217432216, 1798711217431, 'message', 'updated', '01a2cb8b-0cef-7001-8708-10be2bde3a17', 1);
INSERT INTO public.changes VALUES (1798711217435321, 1798711217435, 'participant', 'created', '01a2cb8b-0d1b-7000-81d4-a5a352615020', 0);
INSERT INTO public.changes VALUES (1798711217435354, 1798711217435, 'event', 'updated', '01a2cb8b-0cf8-7000-904a-d2961d367f84', 0);
INSERT INTO public.changes VALUES (1798711217439219, 1798711217438, 'participant', 'created', '01a2cb8b-0d1e-7000-930e-e837fcabc004', 0);
INSERT INTO public.changes VALUES (1798711217439271, 1798711217438, 'event', 'updated', '01a2cb8b-0cf8-7000-904a-d2961d367f84', 0);
INSERT INTO public.changes VALUES (1798711217449576, 1798711217449, 'todo', 'created', '01a2cb8b-0d29-7000-8b53-68b4141f60d7', 0);
INSERT INTO public.changes VALUES (1798711219004914, 1798711219004, 'message', 'created', '01a2cb8b-133c-7000-9718-c0da9913170d', 0);
INSERT INTO public.changes VALUES (1798711219015142, 1798711219014, 'message', 'updated', '01a2cb8b-133c-7000-9718-c0da9913170d', 0);
INSERT INTO public.changes VALUES (1798711219024181, 1798711219024, 'todo', 'created', '01a2cb8b-1350-7000-9293-b7a33dc61e63', 0);
INSERT INTO public.changes VALUES (1798711219027497, 1798711219027, 'event', 'created', '01a2cb8b-1353-7000-98e5-584e9a720421', 0);
INSERT INTO public.changes VALUES (1798711219031406, 1798711219030, 'participant', 'created', '01a2cb8b-1356-7000-acd5-d0953d0e1bd0', 0);
INSERT INTO public.changes VALUES (1798711219031723, 1798711219030, 'event', 'updated', '01a2cb8b-1353-7000-98e5-584e9a720421', 0);
INSERT INTO public.changes VALUES (1798711219031934, 1798711219030, 'message', 'created', '01a2cb8b-1356-7001-b51a-8e1af6c2540c', 1);
INSERT INTO public.changes VALUES (1798711219036889, 1798711219036, 'message', 'created', '01a2cb8b-135c-7000-a63c-57590a0bdfa9', 0);
INSERT INTO public.changes VALUES (1798711219041316, 1798711219041, 'message', 'created', '01a2cb8b-1361-7000-af5a-d16888bc14f9', 0);
INSERT INTO public.changes VALUES (1798711219045919, 1798711219045, 'message', 'created', '01a2cb8b-1365-7000-ba68-7a8373885ed7', 0);
INSERT INTO public.changes VALUES (1798711219055044, 1798711219054, 'message', 'updated', '01a2cb8b-1365-7000-ba68-7a8373885ed7', 0);
INSERT INTO public.changes VALUES (1798711219058525, 1798711219057, 'message', 'updated', '01a2cb8b-1356-7001-b51a-8e1af6c2540c', 1);
INSERT INTO public.changes VALUES (1798711219061086, 1798711219060, 'message', 'created', '01a2cb8b-1374-7000-961c-a36f1a00dd1b', 0);
INSERT INTO public.changes VALUES (1798711219071129, 1798711219070, 'message', 'updated', '01a2cb8b-1374-7000-961c-a36f1a00dd1b', 0);
INSERT INTO public.changes VALUES (1798711219075705, 1798711219074, 'message', 'deleted', '01a2cb8b-1374-7000-961c-a36f1a00dd1b', 0);
INSERT INTO public.changes VALUES (1798711219079157, 1798711219078, 'message', 'created', '01a2cb8b-1386-7000-a8b0-2961a34c9f7a', 0);
INSERT INTO public.changes VALUES (1798711219086527, 1798711219085, 'message', 'updated', '01a2cb8b-1386-7000-a8b0-2961a34c9f7a', 0);
INSERT INTO public.changes VALUES (1798711219090813, 1798711219090, 'message', 'updated', '01a2cb8b-1386-7000-a8b0-2961a34c9f7a', 0);
INSERT INTO public.changes VALUES (1798711219097080, 1798711219096, 'message', 'updated', '01a2cb8b-1386-7000-a8b0-2961a34c9f7a', 0);
INSERT INTO public.changes VALUES (1798711219101286, 1798711219101, 'message', 'updated', '01a2cb8b-1386-7000-a8b0-2961a34c9f7a', 0);
INSERT INTO public.changes VALUES (1798711219108634, 1798711219108, 'message', 'updated', '01a2cb8b-1386-7000-a8b0-2961a34c9f7a', 0);
INSERT INTO public.changes VALUES (1798711219112568, 1798711219112, 'message', 'created', '01a2cb8b-13a8-7000-bfd9-89e649efdae2', 0);
INSERT INTO public.changes VALUES (1798711219124749, 1798711219124, 'message', 'updated', '01a2cb8b-13a8-7000-bfd9-89e649efdae2', 0);
INSERT INTO public.changes VALUES (1798711219129097, 1798711219128, 'message', 'created', '01a2cb8b-13b8-7000-8a18-729a24000abe', 0);
INSERT INTO public.changes VALUES (1798711219143957, 1798711219143, 'message', 'updated', '01a2cb8b-13b8-7000-8a18-729a24000abe', 0);
INSERT INTO public.changes VALUES (1798711219148315, 1798711219147, 'message', 'updated', '01a2cb8b-13b8-7000-8a18-729a24000abe', 0);
INSERT INTO public.changes VALUES (1798711219151205, 1798711219151, 'message', 'created', '01a2cb8b-13cf-7000-afcc-e978bd2dbb58', 0);
INSERT INTO public.changes VALUES (1798711219158570, 1798711219157, 'message', 'updated', '01a2cb8b-13cf-7000-afcc-e978bd2dbb58', 0);
INSERT INTO public.changes VALUES (1798711219162412, 1798711219161, 'message', 'updated', '01a2cb8b-13cf-7000-afcc-e978bd2dbb58', 0);
INSERT INTO public.changes VALUES (1798711219165260, 1798711219164, 'message', 'updated', '01a2cb8b-13cf-7000-afcc-e978bd2dbb58', 0);
INSERT INTO public.changes VALUES (1798711219174106, 1798711219172, 'message', 'updated', '01a2cb8b-13cf-7000-afcc-e978bd2dbb58', 0);
INSERT INTO public.changes VALUES (1798711219179976, 1798711219179, 'message', 'created', '01a2cb8b-13eb-7000-adff-305eb5dcef79', 0);
INSERT INTO public.changes VALUES (1798711219189703, 1798711219189, 'message', 'updated', '01a2cb8b-13eb-7000-adff-305eb5dcef79', 0);
INSERT INTO public.changes VALUES (1798711219193164, 1798711219193, 'message', 'created', '01a2cb8b-13f9-7000-82bd-3bfa27c9ca8e', 0);
INSERT INTO public.changes VALUES (1798711219212729, 1798711219212, 'message', 'updated', '01a2cb8b-13f9-7000-82bd-3bfa27c9ca8e', 0);
INSERT INTO public.changes VALUES (1798711219215625, 1798711219215, 'message', 'created', '01a2cb8b-140f-7000-94a1-ee46d24f9c14', 0);
INSERT INTO public.changes VALUES (1798711219219862, 1798711219219, 'message', 'created', '01a2cb8b-1413-7000-9de0-3a824af5006f', 0);
INSERT INTO public.changes VALUES (1798711219228238, 1798711219227, 'message', 'updated', '01a2cb8b-1413-7000-9de0-3a824af5006f', 0);
INSERT INTO public.changes VALUES (1798711219231760, 1798711219231, 'event', 'created', '01a2cb8b-141f-7000-8bb5-352ee7125cac', 0);
INSERT INTO public.changes VALUES (1798711219234253, 1798711219233, 'participant', 'created', '01a2cb8b-1421-7000-b401-a0c04ce18549', 0);
INSERT INTO public.changes VALUES (1798711219234482, 1798711219233, 'event', 'updated', '01a2cb8b-141f-7000-8bb5-352ee7125cac', 0);
INSERT INTO public.changes VALUES (1798711219234599, 1798711219233, 'message', 'created', '01a2cb8b-1421-7001-8cde-5e8c2f3d268c', 1);
INSERT INTO public.changes VALUES (1798711219248713, 1798711219248, 'message', 'updated', '01a2cb8b-1421-7001-8cde-5e8c2f3d268c', 1);
INSERT INTO public.changes VALUES (1798711219253460, 1798711219253, 'message', 'created', '01a2cb8b-1435-7000-8d6d-6c960ff0bf0c', 0);
INSERT INTO public.changes VALUES (1798711219368060, 1798711219367, 'message', 'created', '01a2cb8b-14a7-7000-b3b9-501f4f8b4460', 0);
INSERT INTO public.changes VALUES (1798711219407073, 1798711219401, 'event', 'updated', '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 0);
INSERT INTO public.changes VALUES (1798711219411925, 1798711219401, 'message', 'created', '01a2cb8b-14c9-7001-882e-ef064e2df978', 1);
INSERT INTO public.changes VALUES (1798711219411928, 1798711219401, 'message', 'created', '01a2cb8b-14c9-7002-9b08-358d07d7e821', 1);


--
-- Data for Name: channels; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.channels VALUES ('default', 'The receiver reset the connection before answering.', NULL, 0, 0);
INSERT INTO public.channels VALUES ('mail', 'The mail server answered 451 at the recipient (Try again later).', NULL, 0, 0);


--
-- Data for Name: counters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.counters VALUES ('01a2cb8b-14c9-7002-9b08-358d07d7e821', 1798711219411928, 2);


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES ('01a2cb8b-0bbf-7000-8b21-326f83046880', 1798711217087, 1798711217087, 1, NULL, -62135596800000, NULL, 0, 0, 0, 0, 'UTC', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('01a2cb8b-0bc4-7000-a614-2b0a91730ac6', 1798711217092, 1798711217092, 1, 'Past', 978339600000, NULL, 2, 1, 1, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0, 0, 0, NULL, NULL, 978339600000);
INSERT INTO public.events VALUES ('01a2cb8b-0bce-7000-8374-0bbe4dea0bf7', 1798711217102, 1798711217120, 4, 'Full', 32440640400000, NULL, 1, 1, 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0, 0, 0, NULL, NULL, 32440640400000);
INSERT INTO public.events VALUES ('01a2cb8b-0bea-7000-af31-bb2256effc36', 1798711217130, 1798711217136, 2, 'Closed', 32472176400000, NULL, 5, 0, 0, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 1798711217146, 1798711217164, 2, 'Two
lines	[31m    ‮right to left‬ ‏⁦.', 32472176400000, 32472180000000, 12, 1, 9, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0, 0, 0, NULL, NULL, 32472180000000);
INSERT INTO public.events VALUES ('01a2cb8b-0c53-7001-b109-a226c278f25e', 1798711217235, 1798711217235, 1, 'Yoga', 2246720400000, 2246724900000, 12, 1, 0, 1, 'Europe/Berlin', '1d 2h', '01a2cb8b-0c53-7000-859a-3ff52a78e903', 26003, NULL, 'Bring a mat.
All levels.', 'Studio 1', NULL, 'Yoga', 1, 2, 1, 0, 0, NULL, '1d 2h', NULL);
INSERT INTO public.events VALUES ('01a2cb8b-0c53-7005-b9b1-fa75e02a6f85', 1798711217235, 1798711217235, 1, 'Yoga', 2249136000000, 2249140500000, 12, 1, 0, 1, 'Europe/Berlin', '1d 2h', '01a2cb8b-0c53-7000-859a-3ff52a78e903', 26031, NULL, 'Bring a mat.
All levels.', 'Studio 1', NULL, 'Yoga', 1, 2, 1, 0, 0, NULL, '1d 2h', NULL);
INSERT INTO public.events VALUES ('01a2cb8b-0c53-7002-a3d7-c30c7bb0da10', 1798711217235, 1798711217258, 2, 'Late yoga', 2247328800000, 2247333300000, 12, 1, 0, 1, 'Europe/Berlin', '1d 2h', '01a2cb8b-0c53-7000-859a-3ff52a78e903', 26010, 'title time', 'Bring a mat.
All levels.', 'Studio 1', NULL, 'Yoga', 1, 2, 1, 0, 0, NULL, '1d 2h', NULL);
INSERT INTO public.events VALUES ('01a2cb8b-0c53-7003-be82-980eb16e695a', 1798711217235, 1798711217289, 3, 'Yoga', 2247930000000, 2247934500000, 12, 0, 1, 0, 'Europe/Berlin', '1d 2h', '01a2cb8b-0c53-7000-859a-3ff52a78e903', 26017, NULL, 'Bring a mat.
All levels.', 'Studio 1', NULL, 'Yoga', 1, 2, 1, 0, 0, 'The teacher is ill.', '1d 2h', 2247934500000);
INSERT INTO public.events VALUES ('01a2cb8b-0c53-7006-ba90-dc8d841ef4c3', 1798711217235, 1798711217325, 3, 'Yoga', 2249740800000, 2249745300000, 12, 0, 1, 0, 'Europe/Berlin', '1d 2h', NULL, NULL, NULL, 'Bring a mat.
All levels.', 'Studio 1', NULL, 'Yoga', 1, 2, 1, 0, 0, NULL, '1d 2h', 2249745300000);
INSERT INTO public.events VALUES ('01a2cb8b-0cbb-7001-b6bc-e906d8bd61aa', 1798711217339, 1798711217345, 2, 'Choir', 2272730400000, NULL, 5, 0, 0, 0, 'Europe/Berlin', NULL, '01a2cb8b-0cbb-7000-9133-de0d98a634ff', 26304, NULL, NULL, NULL, NULL, NULL, 1, 1, 0, 0, 0, '', NULL, NULL);
INSERT INTO public.events VALUES ('01a2cb8b-0cbb-7002-a017-83324bfa6f71', 1798711217339, 1798711217352, 2, 'Choir', 2272816800000, NULL, 5, 1, 0, 1, 'Europe/Berlin', NULL, '01a2cb8b-0cbb-7000-9133-de0d98a634ff', 26305, NULL, NULL, NULL, NULL, NULL, 0, 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('01a2cb8b-0cce-7001-befd-278c8dbdf844', 1798711217358, 1798711217358, 1, 'Open
day', 1801321200000, NULL, 9, 1, 0, 1, 'EST', NULL, '01a2cb8b-0cce-7000-952d-2325a80a4663', 20848, NULL, NULL, 'Studio	1', '1 Quay Street
Galway', NULL, 0, 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('01a2cb8b-0cce-7002-bcdd-ad9c69c21748', 1798711217358, 1798711217358, 1, 'Open
day', 1817046000000, NULL, 9, 1, 0, 1, 'EST', NULL, '01a2cb8b-0cce-7000-952d-2325a80a4663', 21030, NULL, NULL, 'Studio	1', '1 Quay Street
Galway', NULL, 0, 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('01a2cb8b-0cce-7003-a981-dacf679806a4', 1798711217358, 1798711217358, 1, 'Open
day', 1832770800000, NULL, 9, 1, 0, 1, 'EST', NULL, '01a2cb8b-0cce-7000-952d-2325a80a4663', 21212, NULL, NULL, 'Studio	1', '1 Quay Street
Galway', NULL, 0, 1, 0, 0, 0, NULL, NULL, NULL);
INSERT INTO public.events VALUES ('01a2cb8b-0cd9-7000-8b7e-af6db42d8a38', 1798711217369, 1798711217391, 4, 'Pottery', 2243322000000, NULL, 2, 1, 2, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 1, 4, 1, 2, 0, NULL, NULL, 2243322000000);
INSERT INTO public.events VALUES ('01a2cb8b-0cf8-7000-904a-d2961d367f84', 1798711217400, 1798711217438, 5, 'Winter
retreat', 2241525600000, 2241727200000, 9, 1, 4, 1, 'EST', NULL, NULL, NULL, NULL, NULL, 'Studio	1', '1 Quay Street
Galway', NULL, 1, 1, 0, 0, 0, NULL, NULL, 2241727200000);
INSERT INTO public.events VALUES ('01a2cb8b-1353-7000-98e5-584e9a720421', 1798711219027, 1798711219030, 2, 'Tango', 1798970419000, NULL, 2, 1, 1, 1, NULL, '1d', NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0, 0, 0, NULL, '1d', 1798970419000);
INSERT INTO public.events VALUES ('01a2cb8b-141f-7000-8bb5-352ee7125cac', 1798711219231, 1798711219233, 2, 'Talk', 2253686400000, NULL, 5, 1, 1, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0, 0, 0, NULL, NULL, 2253686400000);
INSERT INTO public.events VALUES ('01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 1798711217206, 1798711219401, 2, 'Concert', 2256314400000, NULL, 60, 0, 52, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 0, 1, 0, 0, 0, 'A storm', NULL, 2256314400000);


--
-- Data for Name: events_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events_tokens VALUES ('01a2cb8b-0bc4-7000-a614-2b0a91730ac6', 'vyoigc deesrl');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0bce-7000-8374-0bbe4dea0bf7', 'iqaypb ozrktw');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0bea-7000-af31-bb2256effc36', 'iogvaa hdmwdv piekzv');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 'heqvrh djfvmi ymlmvj kvwodk noyeds xsunvs ctcory gfipvz');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'tukprb bpockp slkqyr');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0c53-7001-b109-a226c278f25e', 'asoxab agcatg zubjlj xqtagk bfieom mrpoqp ubhpfq ncyror kojett svaiuv skqxex xitiby hhyhgy');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0c53-7003-be82-980eb16e695a', 'asoxab agcatg zubjlj xqtagk bfieom mrpoqp ubhpfq ncyror kojett svaiuv skqxex xitiby hhyhgy');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0c53-7005-b9b1-fa75e02a6f85', 'asoxab agcatg zubjlj xqtagk bfieom mrpoqp ubhpfq ncyror kojett svaiuv skqxex xitiby hhyhgy');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0c53-7006-ba90-dc8d841ef4c3', 'asoxab agcatg zubjlj xqtagk bfieom mrpoqp ubhpfq ncyror kojett svaiuv skqxex xitiby hhyhgy');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0c53-7002-a3d7-c30c7bb0da10', 'asoxab fgofuc agcatg zubjlj cexxmj xqtagk bfieom mrpoqp ubhpfq ncyror kojett svaiuv skqxex xitiby hhyhgy');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0cbb-7001-b6bc-e906d8bd61aa', 'flwrfa ydynwe');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0cbb-7002-a017-83324bfa6f71', 'flwrfa ydynwe');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0cce-7001-befd-278c8dbdf844', 'jlddwg xqtagk bibbkk nlhzal mnwrel bgycxl byydmm bfieom aoxhjo dzwemp ytvrwp kqrogs qwcawv hhyhgy');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0cce-7002-bcdd-ad9c69c21748', 'jlddwg xqtagk bibbkk nlhzal mnwrel bgycxl byydmm bfieom aoxhjo dzwemp ytvrwp kqrogs qwcawv hhyhgy');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0cce-7003-a981-dacf679806a4', 'jlddwg xqtagk bibbkk nlhzal mnwrel bgycxl byydmm bfieom aoxhjo dzwemp ytvrwp kqrogs qwcawv hhyhgy');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0cd9-7000-8b7e-af6db42d8a38', 'qkxxxj odqaiq vvmhrs');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-0cf8-7000-904a-d2961d367f84', 'rdyvtf jlddwg xqtagk nlhzal mnwrel iutvkl bfieom aoxhjo dzwemp ytvrwp dxakxq uwvhdr acatur kqrogs qwcawv hhyhgy kophdz');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-1353-7000-98e5-584e9a720421', 'zcayci wzytqn');
INSERT INTO public.events_tokens VALUES ('01a2cb8b-141f-7000-8bb5-352ee7125cac', 'vllsmc yxcfmq');


--
-- Data for Name: frontdesk_schema; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.frontdesk_schema VALUES (2);


--
-- Data for Name: jobs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.jobs VALUES ('reminder', '01a2cb8b-0bb6-7000-b2d6-35e4e28a303d', '', 2251380600000, 1798711217078, NULL, 2251380600000);
INSERT INTO public.jobs VALUES ('eventReminder', '01a2cb8b-0c53-7001-b109-a226c278f25e', '', 2246547600000, 1798711217235, NULL, 2246547600000);
INSERT INTO public.jobs VALUES ('eventReminder', '01a2cb8b-0c53-7003-be82-980eb16e695a', '', 2247757200000, 1798711217235, NULL, 2247757200000);
INSERT INTO public.jobs VALUES ('eventReminder', '01a2cb8b-0c53-7005-b9b1-fa75e02a6f85', '', 2248963200000, 1798711217235, NULL, 2248963200000);
INSERT INTO public.jobs VALUES ('eventReminder', '01a2cb8b-0c53-7002-a3d7-c30c7bb0da10', '', 2247156000000, 1798711217258, NULL, 2247156000000);
INSERT INTO public.jobs VALUES ('eventReminder', '01a2cb8b-0c53-7006-ba90-dc8d841ef4c3', '', 2249568000000, 1798711217325, NULL, 2249568000000);
INSERT INTO public.jobs VALUES ('series', '01a2cb8b-0cce-7000-952d-2325a80a4663', '', 1816873200001, 1798711217358, NULL, 1816873200001);
INSERT INTO public.jobs VALUES ('reminder', '01a2cb8b-1350-7000-9293-b7a33dc61e63', '', 1798797619000, 1798711219024, NULL, 1798797619000);
INSERT INTO public.jobs VALUES ('eventReminder', '01a2cb8b-1353-7000-98e5-584e9a720421', '', 1798797619000, 1798711219027, NULL, 1798797619000);
INSERT INTO public.jobs VALUES ('delivery', '01a2cb8b-13cf-7000-afcc-e978bd2dbb58', 'default', 1798715197402, 1798711219172, NULL, 1798715197402);
INSERT INTO public.jobs VALUES ('delivery', '01a2cb8b-13eb-7000-adff-305eb5dcef79', 'default', 1798715418892, 1798711219189, NULL, 1798715418892);
INSERT INTO public.jobs VALUES ('delivery', '01a2cb8b-1413-7000-9de0-3a824af5006f', 'mail', 1798715296035, 1798711219227, NULL, 1798715296035);
INSERT INTO public.jobs VALUES ('delivery', '01a2cb8b-1421-7001-8cde-5e8c2f3d268c', 'mail', 1798715108437, 1798711219248, NULL, 1798715108437);
INSERT INTO public.jobs VALUES ('delivery', '01a2cb8b-1435-7000-8d6d-6c960ff0bf0c', 'mail', 1798716619000, 1798711219253, NULL, 1798716619000);
INSERT INTO public.jobs VALUES ('sweep', '00000000-0000-0000-0000-000000000000', '', 1798711279355, 1798711219355, NULL, 1798711279355);
INSERT INTO public.jobs VALUES ('delivery', '01a2cb8b-14a7-7000-b3b9-501f4f8b4460', 'default', 1798711219367, 1798711219383, '01a2cb8b-14b7-7000-8ce6-15807e4d1c4f', 1798711284383);
INSERT INTO public.jobs VALUES ('delivery', '01a2cb8b-14c9-7001-882e-ef064e2df978', 'mail', 1798711219401, 1798711219401, NULL, 1798711219401);
INSERT INTO public.jobs VALUES ('delivery', '01a2cb8b-14c9-7002-9b08-358d07d7e821', 'mail', 1798711219401, 1798711219401, NULL, 1798711219401);
INSERT INTO public.jobs VALUES ('broadcast', '01a2cb8b-14c9-7000-8a30-17c14ee26131', '', 1798711219401, 1798711219401, NULL, 1798711219401);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES ('01a2cb8b-0be0-7001-a713-8b933574d765', 1798711217120, 1798711217178, 2, 'You are booked.

Full
When: Monday 2998-01-01 10:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0be070007f747489975abd1c1cef0f07c7c0859e

Frontdesk', 'sent', 1, 1, NULL, 1798711217178, NULL, NULL, NULL, NULL, 'mail', 'Emile@Example.org', 'emile@example.org', 'Booked: Full, 2998-01-01', 3, NULL, 'booking.confirmed', '01a2cb8b-0be0-7000-972e-2b0a3efb8c70', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0be0-7000-972e-2b0a3efb8c70
SEQUENCE:5
DTSTAMP:20261231T100017Z
DTSTART:29980101T090000Z
DTEND:29980101T100000Z
STATUS:CONFIRMED
SUMMARY:Full
DESCRIPTION:https://desk.example.com/book/01a2cb8b0be070007f747489975abd1c1
 cef0f07c7c0859e
URL:https://desk.example.com/book/01a2cb8b0be070007f747489975abd1c1cef0f07c
 7c0859e
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-0bfa-700a-8ac6-f33426d79ff4', 1798711217146, 1798711217219, 2, 'You are booked.

Two
lines	[31m    ‮right to left‬ ‏⁦.
When: Tuesday 2999-01-01 10:00 to 11:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0bfa70017d71c619b46ea3408b2b1836a775613d

Frontdesk', 'sent', 1, 1, NULL, 1798711217219, NULL, NULL, NULL, NULL, 'mail', 'a@example.com', 'a@example.com', 'Booked: Two  lines   [31m      ‮right to left‬ ‏⁦., 2999-01-01', 3, NULL, 'booking.confirmed', '01a2cb8b-0bfa-7001-9ee4-451e35d45848', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0bfa-7001-9ee4-451e35d45848
SEQUENCE:2
DTSTAMP:20261231T100017Z
DTSTART:29990101T090000Z
DTEND:29990101T100000Z
STATUS:CONFIRMED
SUMMARY:Two\nlines	[31m\n \n\n ‮right to left‬ ‏⁦.
DESCRIPTION:https://desk.example.com/book/01a2cb8b0bfa70017d71c619b46ea3408
 b2b1836a775613d
URL:https://desk.example.com/book/01a2cb8b0bfa70017d71c619b46ea3408b2b1836a
 775613d
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-0bfa-700e-a8b9-aa037f9c6f18', 1798711217146, 1798711217248, 2, 'You are booked.

Two
lines	[31m    ‮right to left‬ ‏⁦.
When: Tuesday 2999-01-01 10:00 to 11:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0bfa70059b45bf4f89fb9d8b0d72deb530ab0a7f

Frontdesk', 'failed', 1, 1, 'The mail server answered 500 at the recipient (Error: strict ASCII mode).', NULL, NULL, NULL, NULL, NULL, 'mail', 'rené@example.com', 'rené@example.com', 'Booked: Two  lines   [31m      ‮right to left‬ ‏⁦., 2999-01-01', 3, NULL, 'booking.confirmed', '01a2cb8b-0bfa-7005-82b7-e0fc59e022bf', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0bfa-7005-82b7-e0fc59e022bf
SEQUENCE:2
DTSTAMP:20261231T100017Z
DTSTART:29990101T090000Z
DTEND:29990101T100000Z
STATUS:CONFIRMED
SUMMARY:Two\nlines	[31m\n \n\n ‮right to left‬ ‏⁦.
DESCRIPTION:https://desk.example.com/book/01a2cb8b0bfa70059b45bf4f89fb9d8b0
 d72deb530ab0a7f
URL:https://desk.example.com/book/01a2cb8b0bfa70059b45bf4f89fb9d8b0d72deb53
 0ab0a7f
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-0bfa-700d-a4f6-4b2521a1ae22', 1798711217146, 1798711217249, 2, 'You are booked.

Two
lines	[31m    ‮right to left‬ ‏⁦.
When: Tuesday 2999-01-01 10:00 to 11:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0bfa7004ce542c9ed752d53eb53678628a17ad14

Frontdesk', 'failed', 1, 1, 'The mail server answered 500 at the recipient (Error: strict ASCII mode).', NULL, NULL, NULL, NULL, NULL, 'mail', 'rené@example.com', 'rené@example.com', 'Booked: Two  lines   [31m      ‮right to left‬ ‏⁦., 2999-01-01', 3, NULL, 'booking.confirmed', '01a2cb8b-0bfa-7004-b47a-3eb458105d31', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0bfa-7004-b47a-3eb458105d31
SEQUENCE:2
DTSTAMP:20261231T100017Z
DTSTART:29990101T090000Z
DTEND:29990101T100000Z
STATUS:CONFIRMED
SUMMARY:Two\nlines	[31m\n \n\n ‮right to left‬ ‏⁦.
DESCRIPTION:https://desk.example.com/book/01a2cb8b0bfa7004ce542c9ed752d53eb
 53678628a17ad14
URL:https://desk.example.com/book/01a2cb8b0bfa7004ce542c9ed752d53eb53678628
 a17ad14
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-133c-7000-9718-c0da9913170d', 1798711219004, 1798711219014, 2, 'Now
Due Thursday 2026-12-31 11:00 (Europe/Berlin)', 'sent', 1, 1, NULL, 1798711219014, NULL, NULL, NULL, NULL, 'default', NULL, NULL, 'Reminder: Now', 3, NULL, 'todo.reminder', '01a2cb8b-0d29-7000-8b53-68b4141f60d7', NULL, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-135c-7000-a63c-57590a0bdfa9', 1798711219036, 1798711219036, 1, 'Tab	"quote" \ line
break   é é 😀 ', 'draft', 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, NULL, NULL, 3, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-1361-7000-af5a-d16888bc14f9', 1798711219041, 1798711219041, 1, '', 'draft', 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, 'default', NULL, NULL, NULL, 3, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-1365-7000-ba68-7a8373885ed7', 1798711219045, 1798711219054, 2, 'Sent as plain text & 100%', 'sent', 1, 1, NULL, 1798711219054, NULL, NULL, NULL, NULL, 'default', NULL, NULL, NULL, 3, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-1356-7001-b51a-8e1af6c2540c', 1798711219030, 1798711219057, 2, 'You are booked.

Tango
When: Sunday 2027-01-03 11:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b135670006608ee7e08729a1c857fb9fc7bba3c21

Frontdesk', 'sent', 1, 1, NULL, 1798711219057, NULL, NULL, NULL, NULL, 'mail', 'tom@example.com', 'tom@example.com', 'Booked: Tango, 2027-01-03', 3, NULL, 'booking.confirmed', '01a2cb8b-1356-7000-acd5-d0953d0e1bd0', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-1356-7000-acd5-d0953d0e1bd0
SEQUENCE:3
DTSTAMP:20261231T100019Z
DTSTART:20270103T100019Z
DTEND:20270103T110019Z
STATUS:CONFIRMED
SUMMARY:Tango
DESCRIPTION:https://desk.example.com/book/01a2cb8b135670006608ee7e08729a1c8
 57fb9fc7bba3c21
URL:https://desk.example.com/book/01a2cb8b135670006608ee7e08729a1c857fb9fc7
 bba3c21
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-1386-7000-a8b0-2961a34c9f7a', 1798711219078, 1798711219108, 6, 'Refused three times', 'failed', 1, 3, 'The receiver answered 400: it refused the message.', NULL, NULL, NULL, NULL, NULL, 'default', NULL, NULL, NULL, 3, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-13a8-7000-bfd9-89e649efdae2', 1798711219112, 1798711219124, 2, 'Reset with no retry', 'failed', 1, 1, 'The receiver reset the connection before answering.', NULL, NULL, NULL, NULL, NULL, 'default', NULL, NULL, NULL, 3, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-13b8-7000-8a18-729a24000abe', 1798711219128, 1798711219147, 3, 'Busy and then cancelled', 'draft', 1, 1, 'The receiver answered 503: it has a problem of its own.', NULL, NULL, NULL, NULL, NULL, 'default', NULL, NULL, NULL, 3, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-13cf-7000-afcc-e978bd2dbb58', 1798711219151, 1798711219172, 5, 'Busy after an edit', 'sending', 2, 2, 'The receiver answered 503: it has a problem of its own.', NULL, 1798711219164, 1798715197402, 1, 1, 'default', NULL, NULL, NULL, 3, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-13eb-7000-adff-305eb5dcef79', 1798711219179, 1798711219189, 2, 'Reset and queued Tab	"quote" \ line
break   é é 😀 ', 'sending', 1, 1, 'The receiver reset the connection before answering.', NULL, 1798711219179, 1798715418892, 1, 1, 'default', NULL, NULL, NULL, 3, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-13f9-7000-82bd-3bfa27c9ca8e', 1798711219193, 1798711219212, 2, 'Mailed', 'sent', 1, 1, NULL, 1798711219212, NULL, NULL, NULL, NULL, 'mail', 'ada@example.com', 'ada@example.com', 'Hello', 5, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-140f-7000-94a1-ee46d24f9c14', 1798711219215, 1798711219215, 1, 'Mistyped', 'draft', 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, 'mail', 'kim@gmail', 'kim@gmail', 'Hello', 5, NULL, NULL, NULL, NULL, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-1413-7000-9de0-3a824af5006f', 1798711219219, 1798711219227, 2, 'Queued mail', 'sending', 1, 1, 'The mail server answered 451 at the recipient (Try again later).', NULL, 1798711219219, 1798715296035, 1, 1, 'mail', 'ada@example.com', 'ada@example.com', 'Hello', 5, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-0bfa-700b-8af0-8e0f2d5c13d3', 1798711217146, 1798711217184, 2, 'You are booked.

Two
lines	[31m    ‮right to left‬ ‏⁦.
When: Tuesday 2999-01-01 10:00 to 11:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0bfa7002f17e6e9c3a0d35c9fa9e1df93e31b815

Frontdesk', 'failed', 1, 1, 'An e-mail needs exactly one address in `to`.', NULL, NULL, NULL, NULL, NULL, 'mail', 'c@example.com​', 'c@example.com', 'Booked: Two  lines   [31m      ‮right to left‬ ‏⁦., 2999-01-01', 3, NULL, 'booking.confirmed', '01a2cb8b-0bfa-7002-a7d8-1cb567afcad3', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0bfa-7002-a7d8-1cb567afcad3
SEQUENCE:2
DTSTAMP:20261231T100017Z
DTSTART:29990101T090000Z
DTEND:29990101T100000Z
STATUS:CONFIRMED
SUMMARY:Two\nlines	[31m\n \n\n ‮right to left‬ ‏⁦.
DESCRIPTION:https://desk.example.com/book/01a2cb8b0bfa7002f17e6e9c3a0d35c9f
 a9e1df93e31b815
URL:https://desk.example.com/book/01a2cb8b0bfa7002f17e6e9c3a0d35c9fa9e1df93
 e31b815
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-0bfa-700c-bf57-d80464406f4d', 1798711217146, 1798711217220, 2, 'You are booked.

Two
lines	[31m    ‮right to left‬ ‏⁦.
When: Tuesday 2999-01-01 10:00 to 11:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0bfa7003253709b8ad134afc5fcc4c32370aa7c9

Frontdesk', 'failed', 1, 1, 'An e-mail needs exactly one address in `to`.', NULL, NULL, NULL, NULL, NULL, 'mail', 'a@example.com,b@example.com', 'a@example.com,b@example.com', 'Booked: Two  lines   [31m      ‮right to left‬ ‏⁦., 2999-01-01', 3, NULL, 'booking.confirmed', '01a2cb8b-0bfa-7003-bc17-384badeae887', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0bfa-7003-bc17-384badeae887
SEQUENCE:2
DTSTAMP:20261231T100017Z
DTSTART:29990101T090000Z
DTEND:29990101T100000Z
STATUS:CONFIRMED
SUMMARY:Two\nlines	[31m\n \n\n ‮right to left‬ ‏⁦.
DESCRIPTION:https://desk.example.com/book/01a2cb8b0bfa7003253709b8ad134afc5
 fcc4c32370aa7c9
URL:https://desk.example.com/book/01a2cb8b0bfa7003253709b8ad134afc5fcc4c323
 70aa7c9
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-0bfa-7010-be4b-548df39c4c8f', 1798711217146, 1798711217268, 2, 'You are booked.

Two
lines	[31m    ‮right to left‬ ‏⁦.
When: Tuesday 2999-01-01 10:00 to 11:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0bfa70073097587a50097dc33d73ba44018912cd

Frontdesk', 'failed', 1, 1, 'An e-mail needs exactly one address in `to`.', NULL, NULL, NULL, NULL, NULL, 'mail', '"q"@localhost', '"q"@localhost', 'Booked: Two  lines   [31m      ‮right to left‬ ‏⁦., 2999-01-01', 3, NULL, 'booking.confirmed', '01a2cb8b-0bfa-7007-93af-80eb4de91ff2', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0bfa-7007-93af-80eb4de91ff2
SEQUENCE:2
DTSTAMP:20261231T100017Z
DTSTART:29990101T090000Z
DTEND:29990101T100000Z
STATUS:CONFIRMED
SUMMARY:Two\nlines	[31m\n \n\n ‮right to left‬ ‏⁦.
DESCRIPTION:https://desk.example.com/book/01a2cb8b0bfa70073097587a50097dc33
 d73ba44018912cd
URL:https://desk.example.com/book/01a2cb8b0bfa70073097587a50097dc33d73ba440
 18912cd
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-0bfa-700f-ba32-71b21fb07a34', 1798711217146, 1798711217269, 2, 'You are booked.

Two
lines	[31m    ‮right to left‬ ‏⁦.
When: Tuesday 2999-01-01 10:00 to 11:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0bfa70069665f3cb62e490cb7a55abb5c6c2f4c1

Frontdesk', 'failed', 1, 1, 'An e-mail needs exactly one address in `to`.', NULL, NULL, NULL, NULL, NULL, 'mail', '<x>@y', '<x>@y', 'Booked: Two  lines   [31m      ‮right to left‬ ‏⁦., 2999-01-01', 3, NULL, 'booking.confirmed', '01a2cb8b-0bfa-7006-906f-56eed1303b63', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0bfa-7006-906f-56eed1303b63
SEQUENCE:2
DTSTAMP:20261231T100017Z
DTSTART:29990101T090000Z
DTEND:29990101T100000Z
STATUS:CONFIRMED
SUMMARY:Two\nlines	[31m\n \n\n ‮right to left‬ ‏⁦.
DESCRIPTION:https://desk.example.com/book/01a2cb8b0bfa70069665f3cb62e490cb7
 a55abb5c6c2f4c1
URL:https://desk.example.com/book/01a2cb8b0bfa70069665f3cb62e490cb7a55abb5c
 6c2f4c1
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-0bfa-7011-837e-0cba94f80121', 1798711217146, 1798711217285, 2, 'You are booked.

Two
lines	[31m    ‮right to left‬ ‏⁦.
When: Tuesday 2999-01-01 10:00 to 11:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0bfa700813898f7c82faa239c092d59d196bbf50

Frontdesk', 'failed', 1, 1, 'An e-mail needs exactly one address in `to`.', NULL, NULL, NULL, NULL, NULL, 'mail', '‮b@example.com .', 'b@example.com.', 'Booked: Two  lines   [31m      ‮right to left‬ ‏⁦., 2999-01-01', 3, NULL, 'booking.confirmed', '01a2cb8b-0bfa-7008-b932-678b40cb207e', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0bfa-7008-b932-678b40cb207e
SEQUENCE:2
DTSTAMP:20261231T100017Z
DTSTART:29990101T090000Z
DTEND:29990101T100000Z
STATUS:CONFIRMED
SUMMARY:Two\nlines	[31m\n \n\n ‮right to left‬ ‏⁦.
DESCRIPTION:https://desk.example.com/book/01a2cb8b0bfa700813898f7c82faa239c
 092d59d196bbf50
URL:https://desk.example.com/book/01a2cb8b0bfa700813898f7c82faa239c092d59d1
 96bbf50
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-0c7a-7001-a349-a9bd8ab63dd0', 1798711217274, 1798711217302, 2, 'You are booked.

Yoga
When: Tuesday 2041-03-26 18:00 to 19:15 (Europe/Berlin)
Where: Studio 1
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0c7a700042636a88a65833dc914af08312b85151

Frontdesk', 'sent', 1, 1, NULL, 1798711217302, NULL, NULL, NULL, NULL, 'mail', 'ida@example.com', 'ida@example.com', 'Booked: Yoga, 2041-03-26', 3, NULL, 'booking.confirmed', '01a2cb8b-0c7a-7000-b0c2-8a40fbb4ca48', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0c7a-7000-b0c2-8a40fbb4ca48
SEQUENCE:3
DTSTAMP:20261231T100017Z
DTSTART:20410326T170000Z
DTEND:20410326T181500Z
STATUS:CONFIRMED
SUMMARY:Yoga
LOCATION:Studio 1
DESCRIPTION:Bring a mat.\nAll levels.\n\nhttps://desk.example.com/book/01a2
 cb8b0c7a700042636a88a65833dc914af08312b85151
CATEGORIES:Yoga
URL:https://desk.example.com/book/01a2cb8b0c7a700042636a88a65833dc914af0831
 2b85151
END:VEVENT
END:VCALENDAR
', 'ida@example.com');
INSERT INTO public.messages VALUES ('01a2cb8b-0c89-7001-bb21-34cba12fda0e', 1798711217289, 1798711217330, 2, 'We are sorry: this event is cancelled.
Reason: The teacher is ill.

Yoga
When: Tuesday 2041-03-26 18:00 to 19:15 (Europe/Berlin)
Where: Studio 1
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0c7a700042636a88a65833dc914af08312b85151

Frontdesk', 'sent', 1, 1, NULL, 1798711217330, NULL, NULL, NULL, NULL, 'mail', 'ida@example.com', 'ida@example.com', 'Cancelled: Yoga, 2041-03-26', 3, NULL, 'event.cancelled', '01a2cb8b-0c7a-7000-b0c2-8a40fbb4ca48', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0c7a-7000-b0c2-8a40fbb4ca48
SEQUENCE:4
DTSTAMP:20261231T100017Z
DTSTART:20410326T170000Z
DTEND:20410326T181500Z
STATUS:CANCELLED
SUMMARY:Yoga
LOCATION:Studio 1
DESCRIPTION:The teacher is ill.\n\nBring a mat.\nAll levels.\n\nhttps://des
 k.example.com/book/01a2cb8b0c7a700042636a88a65833dc914af08312b85151
CATEGORIES:Yoga
URL:https://desk.example.com/book/01a2cb8b0c7a700042636a88a65833dc914af0831
 2b85151
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-0ce4-7001-9649-a493a4f9d91c', 1798711217380, 1798711217408, 2, 'You are on the waitlist. If seats come free, we will book you and tell you.

Pottery
When: Friday 2041-02-01 10:00 (Europe/Berlin)
Seats: 4
Place on the waitlist: 1
Your booking: https://desk.example.com/book/01a2cb8b0ce470007d2a07e8321dd20f2bf0fd65f35afcec

Frontdesk', 'sent', 1, 1, NULL, 1798711217408, NULL, NULL, NULL, NULL, 'mail', 'ben@example.com', 'ben@example.com', 'On the waitlist: Pottery, 2041-02-01', 3, NULL, 'booking.waiting', '01a2cb8b-0ce4-7000-8259-07fafa12958c', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0ce4-7000-8259-07fafa12958c
SEQUENCE:4
DTSTAMP:20261231T100017Z
DTSTART:20410201T090000Z
DTEND:20410201T100000Z
STATUS:TENTATIVE
SUMMARY:Pottery
DESCRIPTION:https://desk.example.com/book/01a2cb8b0ce470007d2a07e8321dd20f2
 bf0fd65f35afcec
URL:https://desk.example.com/book/01a2cb8b0ce470007d2a07e8321dd20f2bf0fd65f
 35afcec
END:VEVENT
END:VCALENDAR
', 'ben@example.com');
INSERT INTO public.messages VALUES ('01a2cb8b-0cdc-7001-a7f6-cc66650273e0', 1798711217372, 1798711217420, 2, 'You are booked.

Pottery
When: Friday 2041-02-01 10:00 (Europe/Berlin)
Seats: 2
Your booking: https://desk.example.com/book/01a2cb8b0cdc70009c47f4a84afb8bef09760d5eb741d31c

Frontdesk', 'sent', 1, 1, NULL, 1798711217420, NULL, NULL, NULL, NULL, 'mail', 'ann@example.com', 'ann@example.com', 'Booked: Pottery, 2041-02-01', 3, NULL, 'booking.confirmed', '01a2cb8b-0cdc-7000-87d5-5cbc14f4e6e8', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0cdc-7000-87d5-5cbc14f4e6e8
SEQUENCE:3
DTSTAMP:20261231T100017Z
DTSTART:20410201T090000Z
DTEND:20410201T100000Z
STATUS:CONFIRMED
SUMMARY:Pottery
DESCRIPTION:https://desk.example.com/book/01a2cb8b0cdc70009c47f4a84afb8bef0
 9760d5eb741d31c
URL:https://desk.example.com/book/01a2cb8b0cdc70009c47f4a84afb8bef09760d5eb
 741d31c
END:VEVENT
END:VCALENDAR
', 'ann@example.com');
INSERT INTO public.messages VALUES ('01a2cb8b-0cef-7001-8708-10be2bde3a17', 1798711217391, 1798711217431, 2, 'You are on the waitlist. If seats come free, we will book you and tell you.

Pottery
When: Friday 2041-02-01 10:00 (Europe/Berlin)
Seats: 1
Place on the waitlist: 2
Your booking: https://desk.example.com/book/01a2cb8b0cef7000af8af5843d0fab9885cace44f74f62e1

Frontdesk', 'sent', 1, 1, NULL, 1798711217431, NULL, NULL, NULL, NULL, 'mail', 'cat@example.com', 'cat@example.com', 'On the waitlist: Pottery, 2041-02-01', 3, NULL, 'booking.waiting', '01a2cb8b-0cef-7000-92b1-b7123035ec5b', NULL, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0cef-7000-92b1-b7123035ec5b
SEQUENCE:5
DTSTAMP:20261231T100017Z
DTSTART:20410201T090000Z
DTEND:20410201T100000Z
STATUS:TENTATIVE
SUMMARY:Pottery
DESCRIPTION:https://desk.example.com/book/01a2cb8b0cef7000af8af5843d0fab988
 5cace44f74f62e1
URL:https://desk.example.com/book/01a2cb8b0cef7000af8af5843d0fab9885cace44f
 74f62e1
END:VEVENT
END:VCALENDAR
', 'cat@example.com');
INSERT INTO public.messages VALUES ('01a2cb8b-1421-7001-8cde-5e8c2f3d268c', 1798711219233, 1798711219248, 2, 'You are booked.

Talk
When: Saturday 2041-06-01 10:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b14217000a11d853ff3eb78e2a343245d70682e94

Frontdesk', 'sending', 1, 1, 'The mail server answered 451 at the recipient (Try again later).', NULL, 1798711219233, 1798715108437, 1, 1, 'mail', 'una@example.com', 'una@example.com', 'Booked: Talk, 2041-06-01', 3, NULL, 'booking.confirmed', '01a2cb8b-1421-7000-b401-a0c04ce18549', 0, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-1421-7000-b401-a0c04ce18549
SEQUENCE:3
DTSTAMP:20261231T100019Z
DTSTART:20410601T080000Z
DTEND:20410601T090000Z
STATUS:CONFIRMED
SUMMARY:Talk
DESCRIPTION:https://desk.example.com/book/01a2cb8b14217000a11d853ff3eb78e2a
 343245d70682e94
URL:https://desk.example.com/book/01a2cb8b14217000a11d853ff3eb78e2a343245d7
 0682e94
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-1435-7000-8d6d-6c960ff0bf0c', 1798711219253, 1798711219253, 1, 'Scheduled mail', 'sending', 1, 0, NULL, NULL, 1798711219253, 1798716619000, 1, 0, 'mail', 'ada@example.com', 'ada@example.com', 'Hello', 5, 1798716619000, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-14a7-7000-b3b9-501f4f8b4460', 1798711219367, 1798711219367, 1, 'Held under a lease', 'sending', 1, 0, NULL, NULL, 1798711219367, 1798711219367, 1, 0, 'default', NULL, NULL, NULL, 3, NULL, NULL, NULL, 0, 0, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-14c9-7001-882e-ef064e2df978', 1798711219401, 1798711219401, 1, 'We are sorry: this event is cancelled.
Reason: A storm

Concert
When: Monday 2041-07-01 20:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0c3670012e667bc3d58fc670039f80a6c8fa4ede

Frontdesk', 'sending', 1, 0, NULL, NULL, 1798711219401, 1798711219401, 1, 0, 'mail', 'fan0@example.com', 'fan0@example.com', 'Cancelled: Concert, 2041-07-01', 3, NULL, 'event.cancelled', '01a2cb8b-0c36-7001-a1ee-b16779f5ba69', 0, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0c36-7001-a1ee-b16779f5ba69
SEQUENCE:3
DTSTAMP:20261231T100019Z
DTSTART:20410701T180000Z
DTEND:20410701T190000Z
STATUS:CANCELLED
SUMMARY:Concert
DESCRIPTION:A storm\n\nhttps://desk.example.com/book/01a2cb8b0c3670012e667b
 c3d58fc670039f80a6c8fa4ede
URL:https://desk.example.com/book/01a2cb8b0c3670012e667bc3d58fc670039f80a6c
 8fa4ede
END:VEVENT
END:VCALENDAR
', NULL);
INSERT INTO public.messages VALUES ('01a2cb8b-14c9-7002-9b08-358d07d7e821', 1798711219401, 1798711219401, 1, 'We are sorry: this event is cancelled.
Reason: A storm

Concert
When: Monday 2041-07-01 20:00 (Europe/Berlin)
Seats: 1
Your booking: https://desk.example.com/book/01a2cb8b0c367002d403a923f6e2227c1d51955fc3a27850

Frontdesk', 'sending', 1, 0, NULL, NULL, 1798711219401, 1798711219401, 1, 0, 'mail', 'fan1@example.com', 'fan1@example.com', 'Cancelled: Concert, 2041-07-01', 3, NULL, 'event.cancelled', '01a2cb8b-0c36-7002-9015-ff2eac966161', 0, 1, 'BEGIN:VCALENDAR
VERSION:2.0
PRODID:-//Frontdesk//Frontdesk//EN
BEGIN:VEVENT
UID:01a2cb8b-0c36-7002-9015-ff2eac966161
SEQUENCE:3
DTSTAMP:20261231T100019Z
DTSTART:20410701T180000Z
DTEND:20410701T190000Z
STATUS:CANCELLED
SUMMARY:Concert
DESCRIPTION:A storm\n\nhttps://desk.example.com/book/01a2cb8b0c367002d403a9
 23f6e2227c1d51955fc3a27850
URL:https://desk.example.com/book/01a2cb8b0c367002d403a923f6e2227c1d51955fc
 3a27850
END:VEVENT
END:VCALENDAR
', NULL);


--
-- Data for Name: messages_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0be0-7001-a713-8b933574d765', 'qpafea zzfqua wmgfcb wogoib eslplb iqaypb uifpoc myzlpc mobzbd utzhcd alccsd ljncse qpfgkj ioipzj tshnsk hdvquk jzasal jsvplm hbetnm wtaswm tjaqzm ygnajn xdbpbo yqeqho lvljqp sqewsp xgrptr fkuzwr azwwes dyigus oiynuu nbiyvu ewqrlv pwyikw zfndsw ozrktw fekduw hysvuw ezpjpx drvtzx byzujy edyjaz cnwqhz lynhqz tfatuz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0bfa-700a-8ac6-f33426d79ff4', 'qpafea zzfqua wmgfcb wogoib eslplb uifpoc myzlpc mobzbd utzhcd alccsd rybiwg heqvrh djfvmi ymlmvj ioipzj kvwodk tshnsk hdvquk jzasal hbetnm wtaswm tjaqzm ygnajn xdbpbo yqeqho lvljqp sqewsp noyeds azwwes dyigus xsunvs ltqmhu nbiyvu djobzu ewqrlv kqsqfw zfndsw fekduw hysvuw qvnbvx drvtzx byzujy sglaky ctcory edyjaz cnwqhz lynhqz gfipvz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0bfa-700b-8af0-8e0f2d5c13d3', 'qpafea zzfqua wmgfcb wogoib eslplb uifpoc myzlpc mobzbd utzhcd alccsd rybiwg heqvrh djfvmi ymlmvj ioipzj kvwodk tshnsk hdvquk jzasal hbetnm wtaswm tjaqzm ygnajn xdbpbo yqeqho lvljqp sqewsp amvxsq noyeds azwwes dyigus xsunvs ltqmhu nbiyvu ewqrlv kqsqfw zfndsw fekduw hysvuw qvnbvx drvtzx byzujy sglaky ctcory edyjaz cnwqhz lynhqz gfipvz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0bfa-700c-bf57-d80464406f4d', 'qpafea zzfqua wmgfcb wogoib eslplb uifpoc myzlpc mobzbd utzhcd alccsd rybiwg heqvrh djfvmi ymlmvj ioipzj kvwodk tshnsk hdvquk jzasal hbetnm wtaswm tjaqzm ygnajn xdbpbo yqeqho lvljqp sqewsp noyeds blkqds azwwes dyigus xsunvs ltqmhu nbiyvu ewqrlv kqsqfw zfndsw fekduw hysvuw qvnbvx drvtzx byzujy sglaky ctcory edyjaz cnwqhz lynhqz gfipvz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0bfa-700d-a4f6-4b2521a1ae22', 'qpafea zzfqua wmgfcb wogoib eslplb uxuwvb uifpoc myzlpc mobzbd utzhcd alccsd rybiwg heqvrh djfvmi ymlmvj ioipzj kvwodk tshnsk hdvquk jzasal hbetnm wtaswm tjaqzm ygnajn ynrmxn xdbpbo yqeqho lvljqp sqewsp noyeds azwwes dyigus xsunvs ltqmhu zyhhru nbiyvu ewqrlv kqsqfw zfndsw fekduw hysvuw qvnbvx drvtzx byzujy sglaky ctcory edyjaz cnwqhz lynhqz gfipvz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0bfa-700e-a8b9-aa037f9c6f18', 'qpafea zzfqua wmgfcb wogoib eslplb uxuwvb uifpoc myzlpc mobzbd utzhcd alccsd rybiwg heqvrh djfvmi ymlmvj ioipzj kvwodk tshnsk hdvquk jzasal hbetnm wtaswm tjaqzm ygnajn xdbpbo yqeqho zmgfip lvljqp sqewsp noyeds azwwes dyigus xsunvs ltqmhu zyhhru nbiyvu ewqrlv kqsqfw zfndsw fekduw hysvuw qvnbvx drvtzx byzujy sglaky ctcory edyjaz cnwqhz lynhqz gfipvz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0bfa-700f-ba32-71b21fb07a34', 'qpafea zzfqua wmgfcb wogoib eslplb uifpoc myzlpc mobzbd utzhcd alccsd rybiwg heqvrh djfvmi ymlmvj ioipzj kvwodk tshnsk hdvquk jzasal wpnbcl hbetnm wtaswm tjaqzm ygnajn xdbpbo yqeqho lvljqp sqewsp noyeds azwwes dyigus xsunvs ltqmhu nbiyvu ewqrlv kqsqfw zfndsw fekduw hysvuw qvnbvx drvtzx byzujy sglaky ctcory edyjaz cnwqhz lynhqz gfipvz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0bfa-7010-be4b-548df39c4c8f', 'qpafea zzfqua wmgfcb wogoib eslplb uifpoc myzlpc ohjbxc mobzbd utzhcd alccsd rybiwg heqvrh aittai djfvmi ymlmvj ioipzj kvwodk tshnsk hdvquk jzasal xocumm hbetnm wtaswm tjaqzm ygnajn xdbpbo yqeqho ynqeko lvljqp sqewsp plimbr noyeds azwwes dyigus xsunvs ltqmhu nbiyvu ewqrlv kqsqfw zfndsw fekduw hysvuw qvnbvx drvtzx byzujy sglaky ctcory edyjaz cnwqhz lynhqz gfipvz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0bfa-7011-837e-0cba94f80121', 'qpafea zzfqua wmgfcb wogoib eslplb uifpoc myzlpc mobzbd utzhcd alccsd rybiwg heqvrh urjqgi djfvmi ymlmvj ioipzj kvwodk tshnsk hdvquk jzasal hbetnm wtaswm tjaqzm ygnajn xdbpbo yqeqho lvljqp sqewsp noyeds azwwes dyigus xsunvs ltqmhu nbiyvu ewqrlv kqsqfw zfndsw fekduw hysvuw qvnbvx drvtzx byzujy sglaky ctcory edyjaz cnwqhz lynhqz gfipvz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0c7a-7001-a349-a9bd8ab63dd0', 'qpafea jjchma zzfqua wmgfcb wogoib eslplb uifpoc myzlpc srjyrc mobzbd utzhcd alccsd rybiwg iewulj ioipzj xqtagk tshnsk hdvquk fmbmzk jzasal fqytnl hbetnm bfieom wtaswm tjaqzm ygnajn xdbpbo yqeqho aomwzo lvljqp sqewsp ubhpfq ncyror azwwes dyigus ltqmhu nbiyvu ewqrlv kqsqfw zfndsw fekduw hysvuw drvtzx hhyhgy byzujy edyjaz cnwqhz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0c89-7001-bb21-34cba12fda0e', 'qpafea jjchma zzfqua wmgfcb wogoib eslplb tpzxnb xemijc uifpoc myzlpc srjyrc mobzbd utzhcd alccsd kcegqe thhwhf rybiwg mombsh zdqosi zltdcj aeruhj iewulj hkipmj ioipzj xqtagk tshnsk hdvquk fmbmzk jzasal fqytnl bfieom wtaswm tjaqzm jyekcn ygnajn xdbpbo yqeqho aomwzo lvljqp sqewsp ubhpfq kstdbr ncyror azwwes dyigus akxmvs tfrpqt tdoseu gtgogu ltqmhu nbiyvu ewqrlv nkwvbw kqsqfw zfndsw fekduw hysvuw drvtzx hhyhgy byzujy edyjaz cnwqhz lvydkz kpokxz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0cdc-7001-a7f6-cc66650273e0', 'kwrjca qpafea zzfqua wmgfcb wogoib eslplb uifpoc myzlpc srjyrc mobzbd utzhcd alccsd cvlzwd lrtmof qkxxxj ioipzj tshnsk hdvquk fmbmzk jzasal hbetnm wtaswm tjaqzm ygnajn xdbpbo yqeqho chvxmo lvljqp sqewsp odqaiq yimcoq azwwes vvmhrs dyigus nbiyvu ewqrlv ncqcrw zfndsw fekduw hysvuw drvtzx byzujy edyjaz cnwqhz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0ce4-7001-9649-a493a4f9d91c', 'kwrjca qpafea zzfqua wmgfcb wogoib eslplb uifpoc myzlpc srjyrc mobzbd utzhcd alccsd lkqnke ewkshf cdcswf tnvjpg jbmzaj etwosj qkxxxj ioipzj tshnsk hdvquk umegxk fmbmzk jzasal kriyjl oviksl wtaswm tjaqzm ygnajn xdbpbo bzwybo yqeqho chvxmo lvljqp sqewsp odqaiq yimcoq azwwes vvmhrs dyigus rqqcqt afusst gtgogu dvzwsu nbiyvu mdbkgv waaskv ewqrlv dncurw zfndsw fekduw hysvuw drvtzx woufby byzujy edyjaz cnwqhz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-0cef-7001-8708-10be2bde3a17', 'kwrjca qpafea zzfqua wmgfcb wogoib eslplb uifpoc myzlpc srjyrc mobzbd utzhcd zrpied alccsd lkqnke ewkshf cdcswf tnvjpg jbmzaj twezcj etwosj qkxxxj ioipzj tshnsk hdvquk umegxk fmbmzk jzasal kriyjl oviksl wtaswm tjaqzm ygnajn xdbpbo bzwybo yqeqho chvxmo lvljqp sqewsp odqaiq yimcoq azwwes vvmhrs dyigus rqqcqt afusst gtgogu nbiyvu mdbkgv waaskv ewqrlv dncurw zfndsw fekduw hysvuw drvtzx byzujy edyjaz cnwqhz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-133c-7000-9718-c0da9913170d', 'tyfela wmgfcb hiajbc alccsd hyiamf ujxsrf jutayf uwqbgl zpdppm hkfxun xdbpbo fuepwp ewqrlv csfgvv zfndsw hysvuw qibdrx jnfhpz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-1356-7001-b51a-8e1af6c2540c', 'qpafea zzfqua wmgfcb wogoib eslplb uifpoc myzlpc mobzbd utzhcd alccsd raobte zcayci lxspzi ioipzj tshnsk hdvquk jzasal yqowel vfvsjm hbetnm wtaswm tjaqzm ygnajn wzytqn hkfxun xdbpbo yqeqho lvljqp sqewsp ehwgsr azwwes dyigus njgilt nbiyvu ewqrlv zfndsw fekduw hysvuw hxvzux drvtzx byzujy edyjaz cnwqhz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-135c-7000-a63c-57590a0bdfa9', 'fnzhre ghdtve heqvrh sdrxzh ewfhuj cvfizn ctcory');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-1365-7000-ba68-7a8373885ed7', 'ewkshf kmjhmh ssexdi lgkyxi llmpil gpeysp jxbgms');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-1386-7000-a8b0-2961a34c9f7a', 'ttbqjb yyjbrb fcyoel mffeoq lvsyar sjwgfv pjmkgw');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-13a8-7000-bfd9-89e649efdae2', 'ioovqo txgpsp uwvhdr zugijr zbsczv kophdz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-13b8-7000-8a18-729a24000abe', 'eydshb tpzxnb beikif mombsh zltdcj ypskol kstdbr gtgogu waaskv');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-13cf-7000-afcc-e978bd2dbb58', 'eydshb zaydfc beikif tyhklk cggjso zyseuz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-13eb-7000-adff-305eb5dcef79', 'fnzhre ghdtve heqvrh sdrxzh ewfhuj cvfizn ioovqo txgpsp wpqrnu hvnoev waaskv omzkxx ctcory');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-13f9-7000-82bd-3bfa27c9ca8e', 'qpafea lsrdkb utzhcd tshnsk xegtan csumrn erogeo wugbdp azwwes gsrebw');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-140f-7000-94a1-ee46d24f9c14', 'chadwc cdozsh uclpth uqkjfj erogeo wugbdp nbdfmq viqzir kdvwbt');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-1413-7000-9de0-3a824af5006f', 'qpafea lsrdkb utzhcd tshnsk csumrn erogeo wugbdp azwwes wpqrnu hvnoev gsrebw omzkxx');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-1421-7001-8cde-5e8c2f3d268c', 'qpafea zzfqua wmgfcb wogoib eslplb vllsmc uifpoc myzlpc srjyrc mobzbd utzhcd alccsd ghlqwe ioipzj tshnsk hdvquk fmbmzk jzasal tziuyl hbetnm wtaswm tjaqzm ygnajn xdbpbo yqeqho lvljqp sqewsp cynoxp hquuiq yxcfmq nnobyr azwwes dyigus vibpau nbiyvu ewqrlv zfndsw fekduw hysvuw drvtzx byzujy edyjaz cnwqhz qbzzoz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-1435-7000-8d6d-6c960ff0bf0c', 'qpafea lsrdkb pdrwpb utzhcd yarwgg tshnsk flxxom csumrn erogeo wugbdp chxntq azwwes gsrebw');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-14a7-7000-b3b9-501f4f8b4460', 'jwhwsi wugbdp vkfcpr yfusgy sqjoky mjezlz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-14c9-7001-882e-ef064e2df978', 'qpafea zzfqua wmgfcb wogoib eslplb tpzxnb tukprb xemijc uifpoc myzlpc srjyrc mobzbd utzhcd alccsd kimlpe ljncse mombsh zdqosi zltdcj hkipmj ioipzj xqeedk tshnsk hdvquk fmbmzk jzasal wtaswm mplhxm tjaqzm jyekcn ygnajn axextn xdbpbo yqeqho maercp bpockp lvljqp sqewsp kstdbr xgrptr fkuzwr slkqyr azwwes dyigus akxmvs tfrpqt nbiyvu ewqrlv nkwvbw zfndsw fekduw hysvuw drvtzx rjdjhy byzujy edyjaz cnwqhz lvydkz kpokxz');
INSERT INTO public.messages_tokens VALUES ('01a2cb8b-14c9-7002-9b08-358d07d7e821', 'qpafea zzfqua wmgfcb wogoib eslplb tpzxnb tukprb xemijc uifpoc myzlpc srjyrc mobzbd utzhcd alccsd kimlpe ljncse mombsh zdqosi zltdcj hkipmj ioipzj xqeedk tshnsk hdvquk fmbmzk jzasal zxpejm wtaswm tjaqzm jyekcn ygnajn xdbpbo yqeqho noaaio maercp bpockp lvljqp sqewsp kstdbr xgrptr fkuzwr slkqyr azwwes dyigus akxmvs tfrpqt nbiyvu ewqrlv nkwvbw zfndsw fekduw hysvuw drvtzx rjdjhy byzujy edyjaz cnwqhz lvydkz kpokxz');


--
-- Data for Name: participants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.participants VALUES ('01a2cb8b-0bc4-7001-9f2b-72a9c15ab670', 1798711217092, 1798711217092, 1, '01a2cb8b-0bc4-7000-a614-2b0a91730ac6', 'Ada', NULL, NULL, 1, NULL, 0, NULL, 'd8b807da-bc6f-6df7-1150-87ba1d794a16');
INSERT INTO public.participants VALUES ('01a2cb8b-0be0-7000-972e-2b0a3efb8c70', 1798711217120, 1798711217120, 1, '01a2cb8b-0bce-7000-8374-0bbe4dea0bf7', 'Émile Z', 'Emile@Example.org', 'emile@example.org', 1, NULL, 0, NULL, '7f747489-975a-bd1c-1cef-0f07c7c0859e');
INSERT INTO public.participants VALUES ('01a2cb8b-0bfa-7001-9ee4-451e35d45848', 1798711217146, 1798711217146, 1, '01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 'Guest 0', 'a@example.com', 'a@example.com', 1, NULL, 0, NULL, '7d71c619-b46e-a340-8b2b-1836a775613d');
INSERT INTO public.participants VALUES ('01a2cb8b-0bfa-7002-a7d8-1cb567afcad3', 1798711217146, 1798711217146, 1, '01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 'Guest 1', 'c@example.com​', 'c@example.com', 1, NULL, 0, NULL, 'f17e6e9c-3a0d-35c9-fa9e-1df93e31b815');
INSERT INTO public.participants VALUES ('01a2cb8b-0bfa-7003-bc17-384badeae887', 1798711217146, 1798711217146, 1, '01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 'Guest 2', 'a@example.com,b@example.com', 'a@example.com,b@example.com', 1, NULL, 0, NULL, '253709b8-ad13-4afc-5fcc-4c32370aa7c9');
INSERT INTO public.participants VALUES ('01a2cb8b-0bfa-7004-b47a-3eb458105d31', 1798711217146, 1798711217146, 1, '01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 'Guest 3', 'rené@example.com', 'rené@example.com', 1, NULL, 0, NULL, 'ce542c9e-d752-d53e-b536-78628a17ad14');
INSERT INTO public.participants VALUES ('01a2cb8b-0bfa-7005-82b7-e0fc59e022bf', 1798711217146, 1798711217146, 1, '01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 'Guest 4', 'rené@example.com', 'rené@example.com', 1, NULL, 0, NULL, '9b45bf4f-89fb-9d8b-0d72-deb530ab0a7f');
INSERT INTO public.participants VALUES ('01a2cb8b-0bfa-7006-906f-56eed1303b63', 1798711217146, 1798711217146, 1, '01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 'Guest 5', '<x>@y', '<x>@y', 1, NULL, 0, NULL, '9665f3cb-62e4-90cb-7a55-abb5c6c2f4c1');
INSERT INTO public.participants VALUES ('01a2cb8b-0bfa-7007-93af-80eb4de91ff2', 1798711217146, 1798711217146, 1, '01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 'Guest 6', '"q"@localhost', '"q"@localhost', 1, NULL, 0, NULL, '3097587a-5009-7dc3-3d73-ba44018912cd');
INSERT INTO public.participants VALUES ('01a2cb8b-0bfa-7008-b932-678b40cb207e', 1798711217146, 1798711217146, 1, '01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 'Guest 7', '‮b@example.com .', 'b@example.com.', 1, NULL, 0, NULL, '13898f7c-82fa-a239-c092-d59d196bbf50');
INSERT INTO public.participants VALUES ('01a2cb8b-0c0c-7000-b994-75933ed7f712', 1798711217164, 1798711217164, 1, '01a2cb8b-0bfa-7000-aed7-a6e4fe37a563', 'Two
lines	[31m    ‮right to left‬ ‏⁦.', NULL, NULL, 1, NULL, 0, NULL, 'fd3cb01b-d953-eb52-f707-8487e74f4dc5');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7001-a1ee-b16779f5ba69', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 0', 'fan0@example.com', 'fan0@example.com', 1, NULL, 0, NULL, '2e667bc3-d58f-c670-039f-80a6c8fa4ede');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7002-9015-ff2eac966161', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 1', 'fan1@example.com', 'fan1@example.com', 1, NULL, 0, NULL, 'd403a923-f6e2-227c-1d51-955fc3a27850');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7003-a274-d2531e129d77', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 2', NULL, NULL, 1, NULL, 0, NULL, 'b8547cde-6b0c-9c0a-8eca-79adf55152e0');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7004-9491-eb568f0e365f', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 3', NULL, NULL, 1, NULL, 0, NULL, '91c268ba-90e4-b7b0-2b4f-4ae07d50abd2');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7005-b4e2-8ca1dcf19c3e', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 4', NULL, NULL, 1, NULL, 0, NULL, 'cf4f156d-81d1-8293-f36c-73055cc4a36a');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7006-b255-5cc3e390e8be', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 5', NULL, NULL, 1, NULL, 0, NULL, '1d5388a1-39c3-c887-0fb6-716355204fe3');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7007-9092-d9d430adf54a', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 6', NULL, NULL, 1, NULL, 0, NULL, 'f4b3e08f-f0b0-5fc7-f28c-dbbc989c77d1');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7008-af66-a5ecbfe574ed', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 7', NULL, NULL, 1, NULL, 0, NULL, '7fa119eb-097d-0810-fc80-9cc2dccfffb9');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7009-bcc7-f6ebe7818ee0', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 8', NULL, NULL, 1, NULL, 0, NULL, '72dc18d3-25b0-acf3-c0c9-390aa32e361c');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-700a-93c0-fae758e457a9', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 9', NULL, NULL, 1, NULL, 0, NULL, '725de272-5097-3389-2611-1db47745df1f');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-700b-bb29-18268d9cb845', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 10', NULL, NULL, 1, NULL, 0, NULL, 'a4f4181a-a649-c1dd-5077-ead956b4da87');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-700c-9802-44600d963ab4', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 11', NULL, NULL, 1, NULL, 0, NULL, 'eed61ccf-0ccc-fb31-0836-9e342521de34');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-700d-aeec-7f4458d738e1', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 12', NULL, NULL, 1, NULL, 0, NULL, 'f80388fd-5335-90b2-d807-c70532b6b2a0');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-700e-a9b1-c919b995b7e6', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 13', NULL, NULL, 1, NULL, 0, NULL, '8e79a154-bd86-c52c-0a7d-36fa49f161e1');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-700f-9e9c-8af178157af4', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 14', NULL, NULL, 1, NULL, 0, NULL, '0e503e0f-8b3a-0002-c3c9-b1ccde0ffd71');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7010-88bc-a0ddadfe6ffd', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 15', NULL, NULL, 1, NULL, 0, NULL, '87683628-e1e4-2882-42bb-7df79ea7aabc');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7011-b4aa-9efa996ffce8', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 16', NULL, NULL, 1, NULL, 0, NULL, '3b1a9970-eac5-5c95-3c43-0a8ba18f0a55');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7012-992c-49d5b982bd4a', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 17', NULL, NULL, 1, NULL, 0, NULL, 'c34800a0-95aa-3333-36e3-3be422628752');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7013-8b14-b1ba1b6db786', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 18', NULL, NULL, 1, NULL, 0, NULL, '21bdfc1f-fcb5-67cc-c4de-d437d8db5bba');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7014-b61c-961d333bac34', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 19', NULL, NULL, 1, NULL, 0, NULL, '0f3e2d21-6380-ec7d-7d41-ee70a3003e01');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7015-9304-6f80b651630b', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 20', NULL, NULL, 1, NULL, 0, NULL, 'd1aa648f-47fd-5349-964e-66704459ab41');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7016-b644-f611bc1c4e69', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 21', NULL, NULL, 1, NULL, 0, NULL, 'f566f076-517f-8aad-b090-1f90e70e73a4');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7017-8395-34d56e02ca3b', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 22', NULL, NULL, 1, NULL, 0, NULL, 'dd6203ba-14c3-a068-747a-8edd8df34b67');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7018-8d0b-0808bd53546c', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 23', NULL, NULL, 1, NULL, 0, NULL, '56021d53-7311-de76-7213-5cda7fc6cce9');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7019-ad3a-3ff9e483b261', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 24', NULL, NULL, 1, NULL, 0, NULL, '5db3cf84-ca5d-95a0-6bf3-7e8aa37e9ddd');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-701a-a5b1-6f0437c5b706', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 25', NULL, NULL, 1, NULL, 0, NULL, '3618fe6e-da3a-a2a1-2c57-67869e094e97');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-701b-89c0-2c5106b51e1c', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 26', NULL, NULL, 1, NULL, 0, NULL, '540b067c-4712-1b08-cadd-9602930bc005');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-701c-a95c-63f460049daa', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 27', NULL, NULL, 1, NULL, 0, NULL, '5ed45461-ad2c-cfdd-8cdc-0fd4fa8cdc57');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-701d-a2ad-e332e7ebdf19', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 28', NULL, NULL, 1, NULL, 0, NULL, '51b0daf8-c6ae-8b04-8acb-3e8fe1ca495e');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-701e-a81f-72e4b9d343c1', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 29', NULL, NULL, 1, NULL, 0, NULL, '76d08309-a14f-16b0-48a7-b4d8212cfddc');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-701f-906e-952b04a4034f', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 30', NULL, NULL, 1, NULL, 0, NULL, '90375b9e-3871-20d4-c418-dc4f9bdc8c63');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7020-a6e9-f357f5429adc', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 31', NULL, NULL, 1, NULL, 0, NULL, 'ac16cf84-0ee4-ade9-49ec-a7266d2e6f70');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7021-8f39-9386868e137d', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 32', NULL, NULL, 1, NULL, 0, NULL, '6b910977-f79e-4d89-957d-2715e5481db8');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7022-917c-c75430db8c05', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 33', NULL, NULL, 1, NULL, 0, NULL, 'fb1349f8-6606-34a8-6054-49583292840c');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7023-a7f3-21d68485ffe8', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 34', NULL, NULL, 1, NULL, 0, NULL, '911e07c4-4cc9-2e50-ef4f-99a6f6381382');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7024-b0e1-45921aa64335', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 35', NULL, NULL, 1, NULL, 0, NULL, '6a0493d2-54c6-61fb-9664-076f494ce409');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7025-ac2d-d216d9259cc4', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 36', NULL, NULL, 1, NULL, 0, NULL, 'b403fc9b-ab90-3c97-d50d-d801f4aa3940');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7026-873a-5b1ea19e412d', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 37', NULL, NULL, 1, NULL, 0, NULL, 'e9c733b7-8e8c-b49c-d338-2d7a149f55c1');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7027-909c-c917697a2475', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 38', NULL, NULL, 1, NULL, 0, NULL, '793b2dec-1854-f95a-3039-52461904f2c5');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7028-bc13-729210df5d9b', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 39', NULL, NULL, 1, NULL, 0, NULL, 'eff35cd7-e7c6-dcdc-4671-cb41d7145b02');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7029-8bf5-d6562b9c3509', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 40', NULL, NULL, 1, NULL, 0, NULL, '6a1f9589-f695-1c0e-21ef-a0c55a87785b');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-702a-afec-701995fb9c11', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 41', NULL, NULL, 1, NULL, 0, NULL, '348aafa6-fb08-2306-b3e6-7b3a14bb479c');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-702b-95f4-2efaa80688e6', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 42', NULL, NULL, 1, NULL, 0, NULL, 'fa38e1d9-236a-2efb-a4ba-5542b626a136');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-702c-ae91-9e72da4206c0', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 43', NULL, NULL, 1, NULL, 0, NULL, '105b4459-6af5-89b8-90f9-de019421a006');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-702d-bfa1-a2f8f66b38ac', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 44', NULL, NULL, 1, NULL, 0, NULL, '23100386-00a5-e8a6-a4fd-6bf9d39c94e0');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-702e-8d0f-32969d714139', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 45', NULL, NULL, 1, NULL, 0, NULL, '8f69aa3f-7559-cd9b-704c-8c11d98457d5');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-702f-8164-39b1da85b917', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 46', NULL, NULL, 1, NULL, 0, NULL, 'de4aa6c3-49b8-a096-c94c-63a521bb638b');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7030-88c4-f1c5f56a24cc', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 47', NULL, NULL, 1, NULL, 0, NULL, '78ab1145-5cea-8e7a-88c8-21669da2d34e');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7031-a433-39bd4f12fcfd', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 48', NULL, NULL, 1, NULL, 0, NULL, '49f77616-0414-4804-d28a-952cd787e2c8');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7032-a10c-0aad4b062746', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 49', NULL, NULL, 1, NULL, 0, NULL, 'a7e52f05-e367-78a8-8add-34cdf3b1c16b');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7033-83ce-8e8d53f6edd0', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 50', 'fan50@example.com', 'fan50@example.com', 1, NULL, 0, NULL, '483a9995-4d12-32b0-39e0-cb07ea4351d5');
INSERT INTO public.participants VALUES ('01a2cb8b-0c36-7034-84a6-08176dd65a9a', 1798711217206, 1798711217206, 1, '01a2cb8b-0c36-7000-9bdd-b44df4d2f674', 'Fan 51', 'fan51@example.com', 'fan51@example.com', 1, NULL, 0, NULL, '9e390d31-97d1-1783-ffc3-74ef3dfeb4e9');
INSERT INTO public.participants VALUES ('01a2cb8b-0c7a-7000-b0c2-8a40fbb4ca48', 1798711217274, 1798711217274, 1, '01a2cb8b-0c53-7003-be82-980eb16e695a', 'Ida', 'ida@example.com', 'ida@example.com', 1, NULL, 0, NULL, '42636a88-a658-33dc-914a-f08312b85151');
INSERT INTO public.participants VALUES ('01a2cb8b-0ca4-7000-84b4-e7b082c68d37', 1798711217316, 1798711217316, 1, '01a2cb8b-0c53-7006-ba90-dc8d841ef4c3', 'Max', NULL, NULL, 1, NULL, 0, NULL, 'cf541709-db59-9022-cd08-deb0cd2bd7e2');
INSERT INTO public.participants VALUES ('01a2cb8b-0cdc-7000-87d5-5cbc14f4e6e8', 1798711217372, 1798711217372, 1, '01a2cb8b-0cd9-7000-8b7e-af6db42d8a38', 'Ann', 'ann@example.com', 'ann@example.com', 2, 'Vegan
=1', 0, NULL, '9c47f4a8-4afb-8bef-0976-0d5eb741d31c');
INSERT INTO public.participants VALUES ('01a2cb8b-0ce4-7000-8259-07fafa12958c', 1798711217380, 1798711217380, 1, '01a2cb8b-0cd9-7000-8b7e-af6db42d8a38', 'Ben', 'ben@example.com', 'ben@example.com', 4, 'Vegan
=1', 0, 1, '7d2a07e8-321d-d20f-2bf0-fd65f35afcec');
INSERT INTO public.participants VALUES ('01a2cb8b-0cef-7000-92b1-b7123035ec5b', 1798711217391, 1798711217391, 1, '01a2cb8b-0cd9-7000-8b7e-af6db42d8a38', 'Cat', 'cat@example.com', 'cat@example.com', 1, 'Vegan
=1', 0, 1, 'af8af584-3d0f-ab98-85ca-ce44f74f62e1');
INSERT INTO public.participants VALUES ('01a2cb8b-0d04-7000-8403-ca51a159149a', 1798711217412, 1798711217412, 1, '01a2cb8b-0cf8-7000-904a-d2961d367f84', 'Kim	Lee
jr', 'kim@gmail', 'kim@gmail', 1, NULL, 1, NULL, '82cab138-1b34-4ca6-d894-d11de00fc5fe');
INSERT INTO public.participants VALUES ('01a2cb8b-0d0e-7000-870e-64c63ab0af43', 1798711217422, 1798711217422, 1, '01a2cb8b-0cf8-7000-904a-d2961d367f84', 'Kim	Lee
jr', 'a@example,com', 'a@example,com', 1, NULL, 1, NULL, 'c855c710-9516-8974-1dd8-221f37227f44');
INSERT INTO public.participants VALUES ('01a2cb8b-0d1b-7000-81d4-a5a352615020', 1798711217435, 1798711217435, 1, '01a2cb8b-0cf8-7000-904a-d2961d367f84', 'Kim	Lee
jr', '<zed@example.com>', '<zed@example.com>', 1, NULL, 1, NULL, '28e6821d-54e4-1960-4fdc-398357314b90');
INSERT INTO public.participants VALUES ('01a2cb8b-0d1e-7000-930e-e837fcabc004', 1798711217438, 1798711217438, 1, '01a2cb8b-0cf8-7000-904a-d2961d367f84', 'Kim	Lee
jr', 'zed@example.com', 'zed@example.com', 1, NULL, 1, NULL, '0dbf0105-9eec-b07b-4027-7a2dcc56b244');
INSERT INTO public.participants VALUES ('01a2cb8b-1356-7000-acd5-d0953d0e1bd0', 1798711219030, 1798711219030, 1, '01a2cb8b-1353-7000-98e5-584e9a720421', 'Tom', 'tom@example.com', 'tom@example.com', 1, NULL, 0, NULL, '6608ee7e-0872-9a1c-857f-b9fc7bba3c21');
INSERT INTO public.participants VALUES ('01a2cb8b-1421-7000-b401-a0c04ce18549', 1798711219233, 1798711219233, 1, '01a2cb8b-141f-7000-8bb5-352ee7125cac', 'Una', 'una@example.com', 'una@example.com', 1, NULL, 0, NULL, 'a11d853f-f3eb-78e2-a343-245d70682e94');


--
-- Data for Name: participants_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0bc4-7001-9f2b-72a9c15ab670', 'lsrdkb');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0be0-7000-972e-2b0a3efb8c70', 'qpafea qpfgkj tshnsk jsvplm azwwes ezpjpx');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0bfa-7001-9ee4-451e35d45848', 'qpafea utzhcd tshnsk qoilxq xnnlqr azwwes');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0bfa-7002-a7d8-1cb567afcad3', 'qpafea utzhcd tshnsk qoilxq xnnlqr azwwes');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0bfa-7003-bc17-384badeae887', 'qpafea utzhcd tshnsk qoilxq xnnlqr azwwes');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0bfa-7004-b47a-3eb458105d31', 'qpafea uxuwvb utzhcd tshnsk qoilxq xnnlqr azwwes zyhhru');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0bfa-7005-82b7-e0fc59e022bf', 'qpafea uxuwvb utzhcd tshnsk qoilxq xnnlqr azwwes zyhhru');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0bfa-7006-906f-56eed1303b63', 'qoilxq xnnlqr');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0bfa-7007-93af-80eb4de91ff2', 'ohjbxc aittai ynqeko qoilxq plimbr xnnlqr');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0bfa-7008-b932-678b40cb207e', 'qpafea utzhcd tshnsk qoilxq xnnlqr azwwes');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c0c-7000-b994-75933ed7f712', 'heqvrh djfvmi ymlmvj kvwodk noyeds xsunvs ctcory gfipvz');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7001-a1ee-b16779f5ba69', 'qpafea utzhcd kimlpe tshnsk mplhxm azwwes');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7002-9015-ff2eac966161', 'qpafea utzhcd kimlpe tshnsk noaaio azwwes');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7003-a274-d2531e129d77', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7004-9491-eb568f0e365f', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7005-b4e2-8ca1dcf19c3e', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7006-b255-5cc3e390e8be', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7007-9092-d9d430adf54a', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7008-af66-a5ecbfe574ed', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7009-bcc7-f6ebe7818ee0', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-700a-93c0-fae758e457a9', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-700b-bb29-18268d9cb845', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-700c-9802-44600d963ab4', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-700d-aeec-7f4458d738e1', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-700e-a9b1-c919b995b7e6', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-700f-9e9c-8af178157af4', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7010-88bc-a0ddadfe6ffd', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7011-b4aa-9efa996ffce8', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7012-992c-49d5b982bd4a', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7013-8b14-b1ba1b6db786', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7014-b61c-961d333bac34', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7015-9304-6f80b651630b', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7016-b644-f611bc1c4e69', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7017-8395-34d56e02ca3b', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7018-8d0b-0808bd53546c', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7019-ad3a-3ff9e483b261', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-701a-a5b1-6f0437c5b706', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-701b-89c0-2c5106b51e1c', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-701c-a95c-63f460049daa', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-701d-a2ad-e332e7ebdf19', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-701e-a81f-72e4b9d343c1', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-701f-906e-952b04a4034f', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7020-a6e9-f357f5429adc', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7021-8f39-9386868e137d', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7022-917c-c75430db8c05', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7023-a7f3-21d68485ffe8', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7024-b0e1-45921aa64335', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7025-ac2d-d216d9259cc4', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7026-873a-5b1ea19e412d', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7027-909c-c917697a2475', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7028-bc13-729210df5d9b', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7029-8bf5-d6562b9c3509', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-702a-afec-701995fb9c11', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-702b-95f4-2efaa80688e6', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-702c-ae91-9e72da4206c0', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-702d-bfa1-a2f8f66b38ac', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-702e-8d0f-32969d714139', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-702f-8164-39b1da85b917', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7030-88c4-f1c5f56a24cc', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7031-a433-39bd4f12fcfd', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7032-a10c-0aad4b062746', 'kimlpe');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7033-83ce-8e8d53f6edd0', 'qpafea utzhcd kimlpe tshnsk azwwes rkiwyt');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c36-7034-84a6-08176dd65a9a', 'qpafea utzhcd kimlpe tshnsk azwwes rkiwyt');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0c7a-7000-b0c2-8a40fbb4ca48', 'qpafea jjchma utzhcd tshnsk azwwes');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0ca4-7000-84b4-e7b082c68d37', 'ngeums');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0cdc-7000-87d5-5cbc14f4e6e8', 'qpafea utzhcd cvlzwd tshnsk azwwes');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0ce4-7000-8259-07fafa12958c', 'qpafea utzhcd tshnsk azwwes woufby');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0cef-7000-92b1-b7123035ec5b', 'qpafea utzhcd twezcj tshnsk azwwes');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0d04-7000-8403-ca51a159149a', 'cdozsh uclpth nspsjo nbdfmq');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0d0e-7000-870e-64c63ab0af43', 'qpafea utzhcd uclpth tshnsk nspsjo azwwes');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0d1b-7000-81d4-a5a352615020', 'qpafea utzhcd uclpth tshnsk nspsjo azwwes uohpez');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-0d1e-7000-930e-e837fcabc004', 'qpafea utzhcd uclpth tshnsk nspsjo azwwes uohpez');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-1356-7000-acd5-d0953d0e1bd0', 'qpafea utzhcd tshnsk vfvsjm azwwes');
INSERT INTO public.participants_tokens VALUES ('01a2cb8b-1421-7000-b401-a0c04ce18549', 'qpafea utzhcd tshnsk azwwes vibpau');


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.receipts VALUES ('01a2cb8b-0696-7000-a67a-3555f4e22071	to-do', '2d20f4418ea7d757ca77b836b7f2ddd9', '01a2cb8b-06cf-7000-bbce-3264ff06fd70', 1798711215823);
INSERT INTO public.receipts VALUES ('to-do', '3211d5ce1bde3be2d12ae347c3b558c5', '01a2cb8b-0b6b-7000-9de5-799eab2173cd', 1798711217003);
INSERT INTO public.receipts VALUES ('deleted', '616a7bde8eb7099ce927b987a81fbbc8', '01a2cb8b-0b9c-7000-a111-021982773de6', 1798711217052);
INSERT INTO public.receipts VALUES ('form', '1a009f6bbb3d41fb1f6538f4f474666a', '01a2cb8b-0be0-7000-972e-2b0a3efb8c70', 1798711217120);
INSERT INTO public.receipts VALUES ('series', '61b2c02cc2c87deb1aa557965c02c4d3', '01a2cb8b-0c53-7000-859a-3ff52a78e903', 1798711217235);
INSERT INTO public.receipts VALUES ('00000000-0000-0000-0000-000000000000	a guest''s key, of Ann', '3860606ad96d5cfdeb919bf077419267', '01a2cb8b-0cdc-7000-87d5-5cbc14f4e6e8', 1798711217372);
INSERT INTO public.receipts VALUES ('00000000-0000-0000-0000-000000000000	a guest''s key, of Ben', '27be91055bc2bebf39eac91d9a6ced29', '01a2cb8b-0ce4-7000-8259-07fafa12958c', 1798711217380);
INSERT INTO public.receipts VALUES ('00000000-0000-0000-0000-000000000000	a guest''s key, of Cat', '829d9ef7af19b92b244d7c41478ef077', '01a2cb8b-0cef-7000-92b1-b7123035ec5b', 1798711217391);
INSERT INTO public.receipts VALUES ('plain text', 'b9a2d885a56b159fa9f7388d907f3023', '01a2cb8b-1365-7000-ba68-7a8373885ed7', 1798711219045);
INSERT INTO public.receipts VALUES ('send', 'ebf4aed465433aa893e0cb62bf4e4dff', '01a2cb8b-13cf-7000-afcc-e978bd2dbb58', 1798711219164);
INSERT INTO public.receipts VALUES ('held', '7526474d51c456f5430e368d8f3af1de', '01a2cb8b-14a7-7000-b3b9-501f4f8b4460', 1798711219367);


--
-- Data for Name: series; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.series VALUES ('01a2cb8b-0c53-7000-859a-3ff52a78e903', 1798711217235, 1798711217325, 3, 'Yoga', 2246720400000, 2246724900000, 'Europe/Berlin', 12, 1, '1d 2h', 2246724000000, 2246728500000, 'FREQ=WEEKLY;COUNT=5', '26024', 'Bring a mat.
All levels.', 'Studio 1', NULL, 'Yoga', 1, 2, 1);
INSERT INTO public.series VALUES ('01a2cb8b-0cbb-7000-9133-de0d98a634ff', 1798711217339, 1798711217352, 2, 'Choir', 2272730400000, NULL, 'Europe/Berlin', 5, 1, NULL, 2272734000000, NULL, 'FREQ=DAILY;COUNT=2', NULL, NULL, NULL, NULL, NULL, 0, 1, 0);
INSERT INTO public.series VALUES ('01a2cb8b-0cce-7000-952d-2325a80a4663', 1798711217358, 1798711217358, 1, 'Open
day', 1801321200000, NULL, 'EST', 9, 1, NULL, 1801303200000, NULL, 'FREQ=WEEKLY;INTERVAL=26', NULL, NULL, 'Studio	1', '1 Quay Street
Galway', NULL, 0, 1, 0);


--
-- Data for Name: todos; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.todos VALUES ('01a2cb8b-06cf-7000-bbce-3264ff06fd70', 1798711215823, 1798711215823, 1, 9223372036854775807, 0, 0, 9223372036854775807, NULL, NULL, 'By a token', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2cb8b-0b6b-7000-9de5-799eab2173cd', 1798711217003, 1798711217003, 1, 9223372036854775807, 0, 0, 9223372036854775807, NULL, NULL, 'Milk', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2cb8b-0b74-7000-acc3-6386344ecaf3', 1798711217012, 1798711217012, 1, -62135596800000, 1, 0, 9007199254740991, NULL, NULL, 'Earliest', NULL, NULL, NULL, 'UTC', NULL, 0, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2cb8b-0b76-7000-93cc-38a907d399b7', 1798711217014, 1798711217014, 1, 1930780800000, 1, 0, 0, NULL, NULL, 'All day', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2cb8b-0b7f-7000-bf68-eeb5a7b359d7', 1798711217023, 1798711217030, 2, 1930780800000, 0, 1, 0, NULL, NULL, 'Timed', NULL, NULL, NULL, NULL, NULL, 0, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2cb8b-0b90-7000-88d8-5e1a9534e3c6', 1798711217040, 1798711217040, 1, 253402300799000, 0, 0, -9007199254740991, 0.30000000000000004, -1e-07, 'Two
lines	[31m    ‮right to left‬ ‏⁦.', 'Café
‮back', '1 Quay Street
Galway Ireland', 'Tab	"quote" \ line
break   é é 😀 ', NULL, NULL, 0, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2cb8b-0bac-7000-ad5f-0d53da0d5639', 1798711217068, 1798711217068, 1, 2245622400000, 1, 0, 9223372036854775807, NULL, NULL, 'Rent', NULL, NULL, NULL, 'Europe/Berlin', 'monthly', 0, NULL, NULL, NULL, 2, 2243203200000, NULL, NULL, 'Money
Büro');
INSERT INTO public.todos VALUES ('01a2cb8b-0ba6-7000-b64a-e3d383fcc0d3', 1798711217062, 1798711217068, 2, 2243203200000, 1, 1, 9223372036854775807, NULL, NULL, 'Rent', NULL, NULL, NULL, 'Europe/Berlin', 'monthly', 0, NULL, NULL, NULL, 1, NULL, '01a2cb8b-0bac-7000-ad5f-0d53da0d5639', NULL, 'Money
Büro');
INSERT INTO public.todos VALUES ('01a2cb8b-0bb2-7000-961d-091a49c2d51f', 1798711217074, 1798711217074, 1, 2261347200000, 1, 0, 9223372036854775807, NULL, NULL, 'Change the filters', NULL, NULL, NULL, 'Europe/Berlin', 'FREQ=MONTHLY;INTERVAL=3;BYMONTHDAY=28,29;BYSETPOS=-1', 1, NULL, NULL, NULL, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2cb8b-0bb6-7000-b2d6-35e4e28a303d', 1798711217078, 1798711217078, 1, 2251468800000, 0, 0, 9223372036854775807, NULL, NULL, 'Call	Kim', NULL, NULL, NULL, 'America/Los_Angeles', 'FREQ=WEEKLY;COUNT=3', 0, '30m', 'mail', 'kim@gmail', 1, NULL, NULL, '30m', NULL);
INSERT INTO public.todos VALUES ('01a2cb8b-0d29-7000-8b53-68b4141f60d7', 1798711217449, 1798711217449, 1, 1798711219000, 0, 0, 9223372036854775807, NULL, NULL, 'Now', NULL, NULL, NULL, NULL, NULL, 0, '0s', NULL, NULL, 1, NULL, NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2cb8b-1350-7000-9293-b7a33dc61e63', 1798711219024, 1798711219024, 1, 1798970419000, 0, 0, 9223372036854775807, NULL, NULL, 'Order clay', NULL, NULL, NULL, NULL, NULL, 0, '1d', 'mail', 'staff@example.com', 1, NULL, NULL, '1d', NULL);


--
-- Data for Name: todos_tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.todos_tokens VALUES ('01a2cb8b-06cf-7000-bbce-3264ff06fd70', 'bahawu kftwyu');
INSERT INTO public.todos_tokens VALUES ('01a2cb8b-0b6b-7000-9de5-799eab2173cd', 'bilklb cukmvk');
INSERT INTO public.todos_tokens VALUES ('01a2cb8b-0b74-7000-acc3-6386344ecaf3', 'helixa jbyoqo niusvq akwnbu');
INSERT INTO public.todos_tokens VALUES ('01a2cb8b-0b76-7000-93cc-38a907d399b7', 'asoxab bibbkk');
INSERT INTO public.todos_tokens VALUES ('01a2cb8b-0b7f-7000-bf68-eeb5a7b359d7', 'yyjbrb fcyoel');
INSERT INTO public.todos_tokens VALUES ('01a2cb8b-0b90-7000-88d8-5e1a9534e3c6', 'fnzhre ghdtve rxdhug jlddwg heqvrh sdrxzh djfvmi ewfhuj ymlmvj kvwodk nlhzal mnwrel rqhzbm bipqvm cvfizn aoxhjo dzwemp ytvrwp jmtulq noyeds kqrogs xsunvs qwcawv kbhsgx aotyly ctcory ynytmz gfipvz');
INSERT INTO public.todos_tokens VALUES ('01a2cb8b-0ba6-7000-b64a-e3d383fcc0d3', 'uxuwvb aftrxd hsagen whcxiq unvmur fkuzwr uixxes ipndrw');
INSERT INTO public.todos_tokens VALUES ('01a2cb8b-0bac-7000-ad5f-0d53da0d5639', 'uxuwvb aftrxd hsagen whcxiq unvmur fkuzwr uixxes ipndrw');
INSERT INTO public.todos_tokens VALUES ('01a2cb8b-0bb2-7000-961d-091a49c2d51f', 'ddlwvf bqoqhj cpytij txxrzt gtgogu ovxbwu fpligw');
INSERT INTO public.todos_tokens VALUES ('01a2cb8b-0bb6-7000-b2d6-35e4e28a303d', 'uclpth xbmjcu rrvmsy');
INSERT INTO public.todos_tokens VALUES ('01a2cb8b-0d29-7000-8b53-68b4141f60d7', 'hyiamf');
INSERT INTO public.todos_tokens VALUES ('01a2cb8b-1350-7000-9293-b7a33dc61e63', 'qkzcsa vcqrle rjxllg gvcmfi');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tokens VALUES ('01a2cb8b-06a7-7000-a56e-07c6e79f99e8', 1798711215783, 1798711215783, 1, 'Door', 'events:read participants:write', 2240611200000, '04fa17160846d91f18ca4141f9b60317c0b36f5be16f8a1054eb55e6a016d564', NULL);
INSERT INTO public.tokens VALUES ('01a2cb8b-06aa-7000-9d38-b4a4afe8c8d1', 1798711215786, 1798711215786, 1, 'Calendar', 'calendar:read', NULL, '40120e155b0798f2a6fe5e75814736ecdcb216ac0f3a0524ba575e93d9dc8a55', NULL);
INSERT INTO public.tokens VALUES ('01a2cb8b-0696-7000-a67a-3555f4e22071', 1798711215766, 1798711215820, 2, 'Nightly job', 'todos:write messages:write', NULL, '043debf9eac466bc84864b7e6c0efe621eda0828cf762463394d1c61510415e4', 1798711215820);
INSERT INTO public.tokens VALUES ('01a2cb8b-06c0-7000-bc3a-628becfa160d', 1798711215808, 1798711215831, 2, 'Expired', 'metrics:read', 1798711217000, '3df49b2cc130fe3bff4d6892789c1c2513790095237df85a176c06dab969d90d', 1798711215831);


--
-- Name: attempts attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (message_id, number);


--
-- Name: broadcasts broadcasts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.broadcasts
    ADD CONSTRAINT broadcasts_pkey PRIMARY KEY (id);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (seq);


--
-- Name: channels channels_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.channels
    ADD CONSTRAINT channels_pkey PRIMARY KEY (name);


--
-- Name: counters counters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.counters
    ADD CONSTRAINT counters_pkey PRIMARY KEY (schema_version);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);


--
-- Name: events_tokens events_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events_tokens
    ADD CONSTRAINT events_tokens_pkey PRIMARY KEY (id);


--
-- Name: frontdesk_schema frontdesk_schema_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.frontdesk_schema
    ADD CONSTRAINT frontdesk_schema_pkey PRIMARY KEY (version);


--
-- Name: jobs jobs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.jobs
    ADD CONSTRAINT jobs_pkey PRIMARY KEY (kind, subject_id);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


--
-- Name: messages_tokens messages_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages_tokens
    ADD CONSTRAINT messages_tokens_pkey PRIMARY KEY (id);


--
-- Name: participants participants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.participants
    ADD CONSTRAINT participants_pkey PRIMARY KEY (id);


--
-- Name: participants_tokens participants_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.participants_tokens
    ADD CONSTRAINT participants_tokens_pkey PRIMARY KEY (id);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (name);


--
-- Name: series series_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.series
    ADD CONSTRAINT series_pkey PRIMARY KEY (id);


--
-- Name: todos todos_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.todos
    ADD CONSTRAINT todos_pkey PRIMARY KEY (id);


--
-- Name: todos_tokens todos_tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.todos_tokens
    ADD CONSTRAINT todos_tokens_pkey PRIMARY KEY (id);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);


--
-- Name: broadcasts_by_event; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX broadcasts_by_event ON public.broadcasts USING btree (event_id);


--
-- Name: events_by_day; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX events_by_day ON public.events USING btree (series_id, series_day) WHERE (series_id IS NOT NULL);


--
-- Name: events_by_openness; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_by_openness ON public.events USING btree (is_open, starts_at, id);


--
-- Name: events_by_series; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_by_series ON public.events USING btree (series_id, starts_at, id) WHERE (series_id IS NOT NULL);


--
-- Name: events_by_start; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_by_start ON public.events USING btree (starts_at, id);


--
-- Name: events_for_guests; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_for_guests ON public.events USING btree (is_public, is_open, starts_at, id) WHERE (is_public = 1);


--
-- Name: events_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_index ON public.events_tokens USING gin (string_to_array(tokens, ' '::text)) WITH (gin_pending_list_limit='128');


--
-- Name: events_with_guests; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_with_guests ON public.events USING btree (guests_left_at) WHERE (guests_left_at IS NOT NULL);


--
-- Name: jobs_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_by_age ON public.jobs USING btree (written_at);


--
-- Name: jobs_by_due_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX jobs_by_due_time ON public.jobs USING btree (kind, lane, due_at, subject_id);


--
-- Name: messages_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_age ON public.messages USING btree (updated_at) WHERE ((state || ''::text) = ANY (ARRAY['sent'::text, 'failed'::text]));


--
-- Name: messages_by_cause; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_cause ON public.messages USING btree (cause_id, id) WHERE (cause_id IS NOT NULL);


--
-- Name: messages_by_channel; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_channel ON public.messages USING btree (channel, state, is_notice, id);


--
-- Name: messages_by_mailbox; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_mailbox ON public.messages USING btree (mailbox_key, created_at) WHERE (mailbox_key IS NOT NULL);


--
-- Name: messages_by_recipient; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_recipient ON public.messages USING btree (recipient_key, id) WHERE (recipient_key IS NOT NULL);


--
-- Name: messages_by_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_state ON public.messages USING btree (state, is_notice, id);


--
-- Name: messages_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_index ON public.messages_tokens USING gin (string_to_array(tokens, ' '::text)) WITH (gin_pending_list_limit='128');


--
-- Name: participants_by_email; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX participants_by_email ON public.participants USING btree (event_id, email_key) WHERE (email_key IS NOT NULL);


--
-- Name: participants_by_event; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX participants_by_event ON public.participants USING btree (event_id, id);


--
-- Name: participants_by_person; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX participants_by_person ON public.participants USING btree (email_key, id) WHERE (email_key IS NOT NULL);


--
-- Name: participants_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX participants_index ON public.participants_tokens USING gin (string_to_array(tokens, ' '::text)) WITH (gin_pending_list_limit='128');


--
-- Name: participants_on_a_waitlist; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX participants_on_a_waitlist ON public.participants USING btree (event_id, id) WHERE (waits IS NOT NULL);


--
-- Name: participants_waiting; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX participants_waiting ON public.participants USING btree (id) WHERE (waits IS NOT NULL);


--
-- Name: receipts_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX receipts_by_age ON public.receipts USING btree (created_at);


--
-- Name: todos_by_completion; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX todos_by_completion ON public.todos USING btree (is_completed, id);


--
-- Name: todos_by_due_date; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX todos_by_due_date ON public.todos USING btree (is_completed, due_at, id, sort_order, is_all_day);


--
-- Name: todos_by_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX todos_by_order ON public.todos USING btree (is_completed, sort_order, id);


--
-- Name: todos_by_place; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX todos_by_place ON public.todos USING btree (latitude, longitude, is_completed, due_at, is_all_day, id) WHERE (latitude IS NOT NULL);


--
-- Name: todos_index; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX todos_index ON public.todos_tokens USING gin (string_to_array(tokens, ' '::text)) WITH (gin_pending_list_limit='128');


--
-- Name: tokens_by_secret; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX tokens_by_secret ON public.tokens USING btree (secret_hash);


--
-- PostgreSQL database dump complete
--

\unrestrict gwaQhFF2bnjaLLKKKPQDbV695V6sFHzY6OvJ9qdQ5afEOK2Vnvv0Ll38xYdxpBD

