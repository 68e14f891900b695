--
-- PostgreSQL database dump
--

\restrict s01otAaLBPxcj4wLk2ZneHW1qN6Y2vh3kJ6dgLMVY4cCQpUhooPcFvnBqjbh1qs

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
-- Name: changes; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.changes (
    seq bigint NOT NULL,
    logged_at bigint NOT NULL,
    kind text,
    action text,
    resource_id uuid
);


--
-- Name: counters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.counters (
    last_id uuid,
    last_change bigint NOT NULL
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
    CONSTRAINT events_check CHECK (((participant_count >= 0) AND (participant_count <= capacity)))
);


--
-- Name: frontdesk_schema; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.frontdesk_schema (
    version bigint NOT NULL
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
    lease_id uuid,
    due_at bigint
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
    email_key text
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
    description text
);


--
-- Data for Name: attempts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.attempts VALUES ('01a2adb7-3325-7000-a389-c52892f8052f', 1, 1798210794295, 2, 204, NULL);
INSERT INTO public.attempts VALUES ('01a2adb7-33a5-7000-99d0-212591050de9', 1, 1798210794408, 0, 204, NULL);
INSERT INTO public.attempts VALUES ('01a2adb7-33ba-7000-9f7a-26c844070c13', 1, 1798210794427, 1, 400, 'The receiver answered 400: it refused the message.');
INSERT INTO public.attempts VALUES ('01a2adb7-33ba-7000-9f7a-26c844070c13', 2, 1798210794436, 1, 400, 'The receiver answered 400: it refused the message.');
INSERT INTO public.attempts VALUES ('01a2adb7-33ba-7000-9f7a-26c844070c13', 3, 1798210794444, 1, 400, 'The receiver answered 400: it refused the message.');
INSERT INTO public.attempts VALUES ('01a2adb7-33d2-7000-82a8-1e642c252c72', 1, 1798210794452, 2, NULL, 'The receiver reset the connection before answering.');
INSERT INTO public.attempts VALUES ('01a2adb7-33db-7000-82a8-a2c28c0cbb4e', 1, 1798210794461, 1, 503, 'The receiver answered 503: it has a problem of its own.');
INSERT INTO public.attempts VALUES ('01a2adb7-33e6-7000-b37f-3deb27cad138', 1, 1798210794472, 0, 400, 'The receiver answered 400: it refused the message.');
INSERT INTO public.attempts VALUES ('01a2adb7-33e6-7000-b37f-3deb27cad138', 2, 1798210794481, 0, 503, 'The receiver answered 503: it has a problem of its own.');
INSERT INTO public.attempts VALUES ('01a2adb7-33f6-7000-8707-f4fbd805a9cd', 1, 1798210794487, 1, NULL, 'The receiver reset the connection before answering.');


--
-- Data for Name: changes; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.changes VALUES (1798210794266558, 1798210794265, NULL, NULL, NULL);
INSERT INTO public.changes VALUES (1798210794283827, 1798210794277, 'message', 'created', '01a2adb7-3325-7000-a389-c52892f8052f');
INSERT INTO public.changes VALUES (1798210794302948, 1798210794301, 'message', 'updated', '01a2adb7-3325-7000-a389-c52892f8052f');
INSERT INTO public.changes VALUES (1798210794328069, 1798210794325, 'todo', 'created', '01a2adb7-3355-7000-ae4f-38a5260c9b5f');
INSERT INTO public.changes VALUES (1798210794333498, 1798210794331, 'event', 'created', '01a2adb7-335b-7000-9787-34c303613dde');
INSERT INTO public.changes VALUES (1798210794340952, 1798210794340, 'todo', 'created', '01a2adb7-3364-7000-8276-341d32d7f40e');
INSERT INTO public.changes VALUES (1798210794344812, 1798210794344, 'todo', 'created', '01a2adb7-3368-7000-9f55-e3d017a655d6');
INSERT INTO public.changes VALUES (1798210794347630, 1798210794347, 'todo', 'created', '01a2adb7-336b-7000-9d69-4b30a3773336');
INSERT INTO public.changes VALUES (1798210794350157, 1798210794349, 'todo', 'created', '01a2adb7-336d-7000-a224-96bb79c3ccf4');
INSERT INTO public.changes VALUES (1798210794352756, 1798210794351, 'todo', 'updated', '01a2adb7-336d-7000-a224-96bb79c3ccf4');
INSERT INTO public.changes VALUES (1798210794355208, 1798210794354, 'todo', 'created', '01a2adb7-3372-7000-925e-c4bde1bc0af2');
INSERT INTO public.changes VALUES (1798210794358087, 1798210794357, 'todo', 'created', '01a2adb7-3375-7000-a980-eecec4f0c85a');
INSERT INTO public.changes VALUES (1798210794360940, 1798210794360, 'todo', 'deleted', '01a2adb7-3375-7000-a980-eecec4f0c85a');
INSERT INTO public.changes VALUES (1798210794363398, 1798210794363, 'event', 'created', '01a2adb7-337b-7000-a319-bb500ed9471c');
INSERT INTO public.changes VALUES (1798210794365690, 1798210794365, 'event', 'created', '01a2adb7-337d-7000-b9b8-d4010da93922');
INSERT INTO public.changes VALUES (1798210794368444, 1798210794368, 'event', 'created', '01a2adb7-3380-7000-b212-744348180900');
INSERT INTO public.changes VALUES (1798210794371629, 1798210794370, 'event', 'updated', '01a2adb7-3380-7000-b212-744348180900');
INSERT INTO public.changes VALUES (1798210794375421, 1798210794374, 'event', 'updated', '01a2adb7-3380-7000-b212-744348180900');
INSERT INTO public.changes VALUES (1798210794379806, 1798210794377, 'event', 'updated', '01a2adb7-3380-7000-b212-744348180900');
INSERT INTO public.changes VALUES (1798210794383126, 1798210794382, 'event', 'created', '01a2adb7-338e-7000-afa5-3cb0b166013b');
INSERT INTO public.changes VALUES (1798210794385860, 1798210794385, 'event', 'updated', '01a2adb7-338e-7000-afa5-3cb0b166013b');
INSERT INTO public.changes VALUES (1798210794388250, 1798210794388, 'event', 'created', '01a2adb7-3394-7000-8219-1788c9d9ac4e');
INSERT INTO public.changes VALUES (1798210794392758, 1798210794392, 'event', 'updated', '01a2adb7-3394-7000-8219-1788c9d9ac4e');
INSERT INTO public.changes VALUES (1798210794395363, 1798210794395, 'event', 'created', '01a2adb7-339b-7000-ad85-cc7c8370dd97');
INSERT INTO public.changes VALUES (1798210794398170, 1798210794397, 'event', 'deleted', '01a2adb7-339b-7000-ad85-cc7c8370dd97');
INSERT INTO public.changes VALUES (1798210794400550, 1798210794400, 'message', 'created', '01a2adb7-33a0-7000-9ddd-fd6e59d53222');
INSERT INTO public.changes VALUES (1798210794403419, 1798210794403, 'message', 'created', '01a2adb7-33a3-7000-82b2-45945bfb3f58');
INSERT INTO public.changes VALUES (1798210794406402, 1798210794405, 'message', 'created', '01a2adb7-33a5-7000-99d0-212591050de9');
INSERT INTO public.changes VALUES (1798210794411357, 1798210794410, 'message', 'updated', '01a2adb7-33a5-7000-99d0-212591050de9');
INSERT INTO public.changes VALUES (1798210794414386, 1798210794414, 'message', 'created', '01a2adb7-33ae-7000-b846-18f676d6ae1e');
INSERT INTO public.changes VALUES (1798210794419456, 1798210794418, 'message', 'updated', '01a2adb7-33ae-7000-b846-18f676d6ae1e');
INSERT INTO public.changes VALUES (1798210794423185, 1798210794422, 'message', 'deleted', '01a2adb7-33ae-7000-b846-18f676d6ae1e');
INSERT INTO public.changes VALUES (1798210794426309, 1798210794426, 'message', 'created', '01a2adb7-33ba-7000-9f7a-26c844070c13');
INSERT INTO public.changes VALUES (1798210794431309, 1798210794430, 'message', 'updated', '01a2adb7-33ba-7000-9f7a-26c844070c13');
INSERT INTO public.changes VALUES (1798210794434769, 1798210794434, 'message', 'updated', '01a2adb7-33ba-7000-9f7a-26c844070c13');
INSERT INTO public.changes VALUES (1798210794439343, 1798210794438, 'message', 'updated', '01a2adb7-33ba-7000-9f7a-26c844070c13');
INSERT INTO public.changes VALUES (1798210794442658, 1798210794442, 'message', 'updated', '01a2adb7-33ba-7000-9f7a-26c844070c13');
INSERT INTO public.changes VALUES (1798210794447728, 1798210794447, 'message', 'updated', '01a2adb7-33ba-7000-9f7a-26c844070c13');
INSERT INTO public.changes VALUES (1798210794450900, 1798210794450, 'message', 'created', '01a2adb7-33d2-7000-82a8-1e642c252c72');
INSERT INTO public.changes VALUES (1798210794456476, 1798210794455, 'message', 'updated', '01a2adb7-33d2-7000-82a8-1e642c252c72');
INSERT INTO public.changes VALUES (1798210794459489, 1798210794459, 'message', 'created', '01a2adb7-33db-7000-82a8-a2c28c0cbb4e');
INSERT INTO public.changes VALUES (1798210794464757, 1798210794464, 'message', 'updated', '01a2adb7-33db-7000-82a8-a2c28c0cbb4e');
INSERT INTO public.changes VALUES (1798210794468204, 1798210794467, 'message', 'updated', '01a2adb7-33db-7000-82a8-a2c28c0cbb4e');
INSERT INTO public.changes VALUES (1798210794470458, 1798210794470, 'message', 'created', '01a2adb7-33e6-7000-b37f-3deb27cad138');
INSERT INTO public.changes VALUES (1798210794474459, 1798210794474, 'message', 'updated', '01a2adb7-33e6-7000-b37f-3deb27cad138');
INSERT INTO public.changes VALUES (1798210794477327, 1798210794477, 'message', 'updated', '01a2adb7-33e6-7000-b37f-3deb27cad138');
INSERT INTO public.changes VALUES (1798210794479845, 1798210794479, 'message', 'updated', '01a2adb7-33e6-7000-b37f-3deb27cad138');
INSERT INTO public.changes VALUES (1798210794483703, 1798210794483, 'message', 'updated', '01a2adb7-33e6-7000-b37f-3deb27cad138');
INSERT INTO public.changes VALUES (1798210794486247, 1798210794486, 'message', 'created', '01a2adb7-33f6-7000-8707-f4fbd805a9cd');
INSERT INTO public.changes VALUES (1798210794490330, 1798210794489, 'message', 'updated', '01a2adb7-33f6-7000-8707-f4fbd805a9cd');
INSERT INTO public.changes VALUES (1798210794492241, 1798210794492, 'message', 'created', '01a2adb7-33fc-7000-b516-5de0842e0cd1');


--
-- Data for Name: counters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.counters VALUES ('01a2adb7-33fd-7000-a673-47c46fa8ef30', 1798210794492241);


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES ('01a2adb7-335b-7000-9787-34c303613dde', 1798210794331, 1798210794331, 1, 'ttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttt😀', 253402300798000, 253402300799000, 1000000, 1, 1, 1);
INSERT INTO public.events VALUES ('01a2adb7-337b-7000-a319-bb500ed9471c', 1798210794363, 1798210794363, 1, NULL, -62135596800000, NULL, 0, 0, 0, 0);
INSERT INTO public.events VALUES ('01a2adb7-337d-7000-b9b8-d4010da93922', 1798210794365, 1798210794365, 1, 'Past', 978339600000, NULL, 2, 1, 1, 1);
INSERT INTO public.events VALUES ('01a2adb7-3380-7000-b212-744348180900', 1798210794368, 1798210794377, 4, 'Full', 32440640400000, NULL, 1, 1, 1, 0);
INSERT INTO public.events VALUES ('01a2adb7-338e-7000-afa5-3cb0b166013b', 1798210794382, 1798210794385, 2, 'Closed', 32472176400000, NULL, 5, 0, 0, 0);
INSERT INTO public.events VALUES ('01a2adb7-3394-7000-8219-1788c9d9ac4e', 1798210794388, 1798210794392, 2, 'Two
lines	[31m    ‮right to left‬ ‏⁦.', 32472176400000, 32472180000000, 12, 1, 9, 1);


--
-- Data for Name: frontdesk_schema; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.frontdesk_schema VALUES (1);


--
-- Data for Name: messages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.messages VALUES ('01a2adb7-3325-7000-a389-c52892f8052f', 1798210794277, 1798210794301, 2, 'mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm😀', 'sent', 1, 1, NULL, 1798210794301, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2adb7-33a0-7000-9ddd-fd6e59d53222', 1798210794400, 1798210794400, 1, 'Tab	"quote" \ line
break   é é 😀 ', 'draft', 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2adb7-33a3-7000-82b2-45945bfb3f58', 1798210794403, 1798210794403, 1, '', 'draft', 1, 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2adb7-33a5-7000-99d0-212591050de9', 1798210794405, 1798210794410, 2, 'Sent as plain text & 100%', 'sent', 1, 1, NULL, 1798210794410, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2adb7-33ba-7000-9f7a-26c844070c13', 1798210794426, 1798210794447, 6, 'Refused three times', 'failed', 1, 3, 'The receiver answered 400: it refused the message.', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2adb7-33d2-7000-82a8-1e642c252c72', 1798210794450, 1798210794455, 2, 'Reset with no retry', 'failed', 1, 1, 'The receiver reset the connection before answering.', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2adb7-33db-7000-82a8-a2c28c0cbb4e', 1798210794459, 1798210794467, 3, 'Busy and then cancelled', 'draft', 1, 1, 'The receiver answered 503: it has a problem of its own.', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.messages VALUES ('01a2adb7-33e6-7000-b37f-3deb27cad138', 1798210794470, 1798210794483, 5, 'Busy after an edit', 'sending', 2, 2, 'The receiver answered 503: it has a problem of its own.', NULL, 1798210794479, 1798214741478, 1, 1, NULL, 1798214741478);
INSERT INTO public.messages VALUES ('01a2adb7-33f6-7000-8707-f4fbd805a9cd', 1798210794486, 1798210794489, 2, 'Reset and queued Tab	"quote" \ line
break   é é 😀 ', 'sending', 1, 1, 'The receiver reset the connection before answering.', NULL, 1798210794486, 1798214916397, 1, 1, NULL, 1798214916397);
INSERT INTO public.messages VALUES ('01a2adb7-33fc-7000-b516-5de0842e0cd1', 1798210794492, 1798210794492, 1, 'Held under a lease', 'sending', 1, 0, NULL, NULL, 1798210794492, 1798210794492, 1, 0, '01a2adb7-33fd-7000-a673-47c46fa8ef30', 1798210859493);


--
-- Data for Name: participants; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.participants VALUES ('01a2adb7-335b-7001-9907-d8fe59917eed', 1798210794331, 1798210794331, 1, '01a2adb7-335b-7000-9787-34c303613dde', 'nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn😀', 'eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee@example.com', 'eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee@example.com');
INSERT INTO public.participants VALUES ('01a2adb7-337d-7001-96d0-adf4901a8672', 1798210794365, 1798210794365, 1, '01a2adb7-337d-7000-b9b8-d4010da93922', 'Ada', NULL, NULL);
INSERT INTO public.participants VALUES ('01a2adb7-3389-7000-a8b7-733bdd9dc29a', 1798210794377, 1798210794377, 1, '01a2adb7-3380-7000-b212-744348180900', 'Émile Z', 'Emile@Example.org', 'emile@example.org');
INSERT INTO public.participants VALUES ('01a2adb7-3394-7001-9802-c42f30f3d1e9', 1798210794388, 1798210794388, 1, '01a2adb7-3394-7000-8219-1788c9d9ac4e', 'Guest 0', 'a@example.com', 'a@example.com');
INSERT INTO public.participants VALUES ('01a2adb7-3394-7002-93ba-1276967b7f8f', 1798210794388, 1798210794388, 1, '01a2adb7-3394-7000-8219-1788c9d9ac4e', 'Guest 1', 'a@example.com​', 'a@example.com​');
INSERT INTO public.participants VALUES ('01a2adb7-3394-7003-b9bf-c79f4b1c8ee3', 1798210794388, 1798210794388, 1, '01a2adb7-3394-7000-8219-1788c9d9ac4e', 'Guest 2', 'a@example.com,b@example.com', 'a@example.com,b@example.com');
INSERT INTO public.participants VALUES ('01a2adb7-3394-7004-9e6e-39dd5e8c3969', 1798210794388, 1798210794388, 1, '01a2adb7-3394-7000-8219-1788c9d9ac4e', 'Guest 3', 'rené@example.com', 'rené@example.com');
INSERT INTO public.participants VALUES ('01a2adb7-3394-7005-bcd3-918af63f41b6', 1798210794388, 1798210794388, 1, '01a2adb7-3394-7000-8219-1788c9d9ac4e', 'Guest 4', 'rené@example.com', 'rené@example.com');
INSERT INTO public.participants VALUES ('01a2adb7-3394-7006-bd95-156d636bd982', 1798210794388, 1798210794388, 1, '01a2adb7-3394-7000-8219-1788c9d9ac4e', 'Guest 5', '<x>@y', '<x>@y');
INSERT INTO public.participants VALUES ('01a2adb7-3394-7007-9df1-d7549ea803f2', 1798210794388, 1798210794388, 1, '01a2adb7-3394-7000-8219-1788c9d9ac4e', 'Guest 6', '"q"@localhost', '"q"@localhost');
INSERT INTO public.participants VALUES ('01a2adb7-3394-7008-9570-229ecea41cbb', 1798210794388, 1798210794388, 1, '01a2adb7-3394-7000-8219-1788c9d9ac4e', 'Guest 7', '‮b@example.com .', '‮b@example.com .');
INSERT INTO public.participants VALUES ('01a2adb7-3398-7000-ab74-155125b1be73', 1798210794392, 1798210794392, 1, '01a2adb7-3394-7000-8219-1788c9d9ac4e', 'Two
lines	[31m    ‮right to left‬ ‏⁦.', NULL, NULL);


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.receipts VALUES ('to-do', '3211d5ce1bde3be2d12ae347c3b558c5', '01a2adb7-3364-7000-8276-341d32d7f40e', 1798210794340);
INSERT INTO public.receipts VALUES ('deleted', '616a7bde8eb7099ce927b987a81fbbc8', '01a2adb7-3375-7000-a980-eecec4f0c85a', 1798210794357);
INSERT INTO public.receipts VALUES ('form', '1a009f6bbb3d41fb1f6538f4f474666a', '01a2adb7-3389-7000-a8b7-733bdd9dc29a', 1798210794377);
INSERT INTO public.receipts VALUES ('plain text', 'b9a2d885a56b159fa9f7388d907f3023', '01a2adb7-33a5-7000-99d0-212591050de9', 1798210794405);
INSERT INTO public.receipts VALUES ('send', 'fdcf965de69b68f4bcd8e46bc30d3d81', '01a2adb7-33e6-7000-b37f-3deb27cad138', 1798210794479);


--
-- Data for Name: todos; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.todos VALUES ('01a2adb7-3355-7000-ae4f-38a5260c9b5f', 1798210794325, 1798210794325, 1, 9223372036854775807, 0, 1, 9223372036854775807, NULL, NULL, 'ttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttttt😀', 'lllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllllll😀', 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa😀', 'ddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd😀');
INSERT INTO public.todos VALUES ('01a2adb7-3364-7000-8276-341d32d7f40e', 1798210794340, 1798210794340, 1, 9223372036854775807, 0, 0, 9223372036854775807, NULL, NULL, 'Milk', NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2adb7-3368-7000-9f55-e3d017a655d6', 1798210794344, 1798210794344, 1, -62135596800000, 1, 0, 9007199254740991, NULL, NULL, 'Earliest', NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2adb7-336b-7000-9d69-4b30a3773336', 1798210794347, 1798210794347, 1, 1930780800000, 1, 0, 0, NULL, NULL, 'All day', NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2adb7-336d-7000-a224-96bb79c3ccf4', 1798210794349, 1798210794351, 2, 1930780800000, 0, 1, 0, NULL, NULL, 'Timed', NULL, NULL, NULL);
INSERT INTO public.todos VALUES ('01a2adb7-3372-7000-925e-c4bde1bc0af2', 1798210794354, 1798210794354, 1, 253402300799000, 0, 0, -9007199254740991, 0.30000000000000004, -1e-07, 'Two
lines	[31m    ‮right to left‬ ‏⁦.', 'Café
‮back', '1 Quay Street
Galway Ireland', 'Tab	"quote" \ line
break   é é 😀 ');


--
-- Name: attempts attempts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (message_id, number);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (seq);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (id);


--
-- Name: messages messages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);


--
-- Name: participants participants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.participants
    ADD CONSTRAINT participants_pkey PRIMARY KEY (id);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (name);


--
-- Name: todos todos_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.todos
    ADD CONSTRAINT todos_pkey PRIMARY KEY (id);


--
-- Name: events_by_openness; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_by_openness ON public.events USING btree (is_open, starts_at, id);


--
-- Name: events_by_start; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX events_by_start ON public.events USING btree (starts_at, id);


--
-- Name: messages_by_due_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_due_time ON public.messages USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: messages_by_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX messages_by_state ON public.messages USING btree (state, id);


--
-- Name: participants_by_email; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX participants_by_email ON public.participants USING btree (event_id, email_key) WHERE (email_key IS NOT NULL);


--
-- Name: participants_by_event; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX participants_by_event ON public.participants USING btree (event_id, id);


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

CREATE INDEX todos_by_due_date ON public.todos USING btree (due_at, id);


--
-- Name: todos_by_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX todos_by_order ON public.todos USING btree (sort_order, id);


--
-- PostgreSQL database dump complete
--

\unrestrict s01otAaLBPxcj4wLk2ZneHW1qN6Y2vh3kJ6dgLMVY4cCQpUhooPcFvnBqjbh1qs

