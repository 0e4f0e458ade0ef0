update service set format = 5;

-- A trouble that comes back within the grace is counted from where it first began, so two outages can share a start.
alter table outage drop constraint outage_pkey, add primary key (started_at, ended_at);

-- The events since the game's last row in game_event, in the same form; null if there are none.
alter table game add column recent_events text;

alter table game_event rename to game_event_before_runs;

-- The history of a game, several events to a row. Rows are only ever added, by the statement that writes the game.
create table game_event (
    game_id uuid    not null,
    -- That of the row's last event.
    version integer not null,
    -- The FEN before the first, and a line for each: see EventText.
    events  text    not null
);

insert into game_event
select game_id, max(version), concat((array_agg(fen_before order by version))[1], string_agg(line, '' order by version))
from (
    select game_id, version,
        -- Grows at any gap that somebody has left, so that no row spans one.
        version - row_number() over history as missing,
        coalesce(lag(fen) over history, fen) as fen_before,
        E'\n' || rtrim(array_to_string(array[
            (extract(epoch from at) * 1000)::bigint, spent_ms, white_left_ms, black_left_ms, ply]::text[]
            || array[uci, san]
            || case
                when lag(version) over history is distinct from version - 1 or type = 'taken_back' then array[type, actor, fen]
                when type <> 'moved' then array[type, actor, null]
                else array[null, null, null] end
            || array[result, reason, ended_by, flag_color, flag_limit, (extract(epoch from ended_at) * 1000)::bigint::text],
            ',', ''), ',') as line
    from game_event_before_runs
    window history as (partition by game_id order by version)) as event
group by game_id, missing, version / 16;

drop table game_event_before_runs;
alter table game_event add primary key (game_id, version);
