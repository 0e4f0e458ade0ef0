update service set format = 4;

create table player (
    -- Never used again, unlike the id, so that whoever takes a deleted player's id inherits nothing.
    key           uuid primary key,
    -- The partner's name, or '' for the service's own players.
    realm         text        not null,
    id            text        not null,
    name          text,
    bot           boolean     not null,
    rating        integer,
    created_at    timestamptz not null,
    -- Both are derived from the creating request, if it had an idempotency key.
    creation_key  uuid unique,
    fingerprint   text,
    -- Tokens are numbered from 1. Those up to tokens_ended no longer hold, and token_hashes has the others in order.
    tokens_ended  integer     not null,
    token_hashes  text[]      not null,
    online_until  timestamptz not null,
    -- The hour of online_until, which can be indexed as it seldom changes.
    seen_hour     timestamptz not null,
    unique (realm, id)
) with (fillfactor = 70);

create index player_by_age on player (realm, created_at, key);
create index player_bots on player (realm, created_at, key) where bot;
create index player_by_hour on player (realm, seen_hour);

create table challenge (
    -- Also the id of its game, unless it is paired with an older challenge.
    id             uuid primary key,
    realm          text        not null,
    from_key       uuid references player on delete set null,
    to_key         uuid references player on delete set null,
    -- The challenger's wish, and the colour that it gets unless it is paired with a wish for the same.
    color          text        not null,
    drawn_color    text        not null,
    listed         boolean     not null,
    terms          jsonb       not null,
    -- Whether it is shown and paired while its maker is away.
    patient        boolean     not null,
    rematch_of     uuid,
    fingerprint    text,
    status         text        not null,
    game_id        uuid,
    decline_reason text,
    created_at     timestamptz not null,
    -- When it was to expire.
    expires_at     timestamptz not null,
    closed_at      timestamptz
);

create index challenge_by_maker on challenge (from_key, closed_at);
create index challenge_by_receiver on challenge (to_key, closed_at) where to_key is not null;
create index challenge_seeks on challenge (realm, created_at, id) where closed_at is null and to_key is null and listed;
create index challenge_expiry on challenge (expires_at) where closed_at is null;
create index challenge_closed on challenge (closed_at) where closed_at is not null;

alter table game
    add column white_player uuid,
    add column black_player uuid,
    -- Offers of a takeback, and what the last one left; null until there has been an offer.
    add column takebacks    jsonb;

create index game_by_white_player on game (white_player, finished, created_at, id) where white_player is not null;
create index game_by_black_player on game (black_player, finished, created_at, id) where black_player is not null;

-- The outbox holds several messages for one game, and those of the challenge that has its id.
alter table webhook
    add column type    text    not null default 'game.finished',
    -- That of the game's event; 0 for game.finished and for a challenge.
    add column version integer not null default 0,
    drop constraint webhook_game_id_fkey,
    drop constraint webhook_pkey,
    add primary key (game_id, type, version);

-- Each stream by which a player follows one of its games, for a client that must be told when it has none left.
create table following (
    game_id    uuid        not null,
    id         uuid        not null,
    player_key uuid        not null,
    opened_at  timestamptz not null,
    -- The instance that holds the stream; null once it has closed.
    instance   uuid,
    primary key (game_id, id)
);

create index following_by_player on following (player_key);

-- The instances that hold such streams. One that has not renewed its lease has lost them.
create table instance (
    id          uuid primary key,
    alive_until timestamptz not null
);
