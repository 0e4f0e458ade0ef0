-- Every table that holds a game's data has the game's id first in its key, and there are no sequences or triggers.
-- Words such as 'white' or 'checkmate' are the lower-case names of the service's enum constants.

-- The one row that all instances share.
create table service (
    id      smallint primary key check (id = 1),
    -- Derives the id and the tokens of a game created with an idempotency key.
    secret  bytea    not null,
    -- When an instance last showed that it could serve; null until the first has.
    beat_at timestamptz,
    -- The number of rows in outage, so that an instance knows when to read them again.
    outages integer  not null default 0
);
insert into service (id, secret) values (1, sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())));

-- The spans in which no instance could serve.
create table outage (
    started_at timestamptz primary key,
    ended_at   timestamptz not null
);

-- The whole present state of a game.
create table game (
    id                  uuid primary key,
    created_at          timestamptz not null,
    variant             text        not null,
    initial_fen         text        not null,
    draw_rules          text        not null,
    fingerprint         text,
    partner             text,
    metadata            jsonb,
    total_ms            bigint      not null,
    per_move_ms         bigint      not null,
    increment_ms        bigint      not null,
    first_move_ms       bigint      not null,
    clock_start         text        not null,

    version             integer     not null,
    changed_at          timestamptz not null,
    fen                 text        not null,
    ply                 integer,
    uci                 text,
    san                 text,
    repetition_keys     bigint[]    not null,
    turn_started_at     timestamptz not null,
    draw_offer          text,

    white_name          text,
    white_name_is_fixed boolean     not null,
    white_ref           text,
    white_token_hash    text        not null,
    white_takings       integer     not null,
    white_left_ms       bigint      not null,
    white_declined      boolean     not null,

    black_name          text,
    black_name_is_fixed boolean     not null,
    black_ref           text,
    black_token_hash    text        not null,
    black_takings       integer     not null,
    black_left_ms       bigint      not null,
    black_declined      boolean     not null,

    finished            boolean     not null,
    result              text,
    reason              text,
    ended_by            text,
    flag_color          text,
    flag_limit          text,
    ended_at            timestamptz,

    -- When the sweeper should next look at the game: by its deadline, or when a claim on it runs out.
    check_at            timestamptz
) with (fillfactor = 70); -- Room on each page for a row's next version, so that a move touches no index.

create index game_due on game (check_at) where check_at is not null;
create index game_by_partner on game (partner, finished, created_at, id) where partner is not null;
create index game_by_white on game (partner, white_ref, finished, created_at, id) where white_ref is not null;
create index game_by_black on game (partner, black_ref, finished, created_at, id) where black_ref is not null;

-- The history of a game. Rows are only ever added, by the statement that writes the game, so a foreign key would
-- cost every move a check that cannot fail.
create table game_event (
    game_id       uuid        not null,
    version       integer     not null,
    type          text        not null,
    at            timestamptz not null,
    actor         text,
    ply           integer,
    uci           text,
    san           text,
    spent_ms      bigint      not null,
    fen           text        not null,
    white_left_ms bigint,
    black_left_ms bigint,

    result        text,
    reason        text,
    ended_by      text,
    flag_color    text,
    flag_limit    text,
    ended_at      timestamptz,

    primary key (game_id, version)
);

-- The outbox. A row is added in the commit that finishes its game, and removed once the partner has been told.
create table webhook (
    game_id      uuid primary key references game on delete cascade,
    partner      text    not null,
    attempts     integer not null,
    -- Null once the delivery has been given up.
    due_at       timestamptz,
    last_failure text
);

create index webhook_due on webhook (partner, due_at);
