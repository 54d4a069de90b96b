//! What the migrations convert.

use serde_json::json;

use crate::released::{FORMAT_1, FORMAT_2, Format};
use crate::support::Home;
use crate::support::visitor::Visitor;

type Open = fn(&Format) -> Home;

/// Of a player in the fixture of format 1.
const ADAS_TOKEN: &str = "060c5455c5fcfc706abae6b37215ae083bdb6728";

fn the_totals_are_counted_from_the_results(open: Open) {
    let home = open(&FORMAT_1);
    let ada = "(SELECT id FROM players WHERE name = 'Äda')";
    home.sql(&format!("DELETE FROM results WHERE player_id = {ada}"));
    home.sql(&format!("DELETE FROM dailies WHERE player_id = {ada}"));
    for (is_won, misses) in [(1, 0), (1, 9), (1, 2), (0, 6), (0, 6), (1, 2), (1, 6)] {
        home.sql(&format!(
            "INSERT INTO results (player_id, is_won, misses) VALUES ({ada}, {is_won}, {misses})"
        ));
    }
    let today = jiff::Timestamp::now().as_second() / 86_400;
    for (days_ago, is_on_time, is_won) in [
        (9, 1, 1),
        (8, 1, 1),
        (7, 1, 1),
        (6, 1, 0),
        (5, 1, 1),
        (2, 0, 1),
        (1, 1, 1),
        (0, 1, 1),
    ] {
        let day = today - days_ago;
        home.sql(&format!("INSERT INTO dailies SELECT {ada}, {day}, key, {is_on_time}, {is_won} FROM games LIMIT 1"));
    }
    let server = home.serve("");
    assert_eq!(
        server
            .with_token(ADAS_TOKEN)
            .get("/users/%C3%84da/stats")
            .is(200),
        json!({"games": 7, "wins": 5, "losses": 2, "streak": 2, "best_streak": 3,
               "daily_streak": 2, "best_daily_streak": 3, "wins_by_misses": [1, 0, 2, 0, 0, 0, 2]})
    );
}

/// Ada's list, as a browser finds it after her upload was this file.
fn with_upload(home: &Home, hex: &str, check: impl Fn(&Visitor, &str)) {
    let bytes = if home.is_postgres() {
        format!("decode('{hex}', 'hex')")
    } else {
        format!("x'{hex}'")
    };
    home.sql(&format!("UPDATE uploads SET content = {bytes}, player_id = (SELECT id FROM players WHERE name = 'Äda')"));
    let server = home.serve("");
    let visitor = Visitor::new(&server).with_cookie("player", ADAS_TOKEN);
    check(
        &visitor,
        &visitor
            .get("/words")
            .has(&["My uploaded list"])
            .link("/my/lists/"),
    );
}

fn an_upload_becomes_a_saved_list(open: Open) {
    // "perro,dog" and "gato,cat"
    with_upload(
        &open(&FORMAT_1),
        "706572726f2c646f670a6761746f2c636174",
        |visitor, list| {
            assert_eq!(visitor.get(list).entries(), "perro=dog / gato=cat");
        },
    );
}

fn an_upload_whose_encoding_is_in_doubt_can_be_read_again(open: Open) {
    for (hex, encoding) in [("549f72", "macintosh"), ("5400fc007200", "UTF-16LE")] {
        with_upload(&open(&FORMAT_1), hex, |visitor, list| {
            let page = visitor.get(list);
            page.has(&["“encoding”", "<select name=\"encoding\">", encoding]);
            let read = visitor.submit(&page, &[], &format!("action=read&encoding={encoding}"));
            assert_eq!(read.entries(), "Tür");
        });
    }
}

fn a_game_whose_key_was_spent_in_vain_is_judged_again(open: Open) {
    let home = open(&FORMAT_1);
    let saved = "game1\t6\thi\t\nword\tकिताब\t15\t7\nmiss\tक\t0\t0";
    home.sql(&format!(
        "UPDATE games SET state = '{saved}' WHERE is_over = 0"
    ));
    home.sql(&format!("UPDATE plays SET state = '{saved}', moves = 1"));
    home.sql(&format!("UPDATE runs SET state = 'run1\t0\tfalse\n\n{saved}\n\n{saved}\n\n{saved}' WHERE points IS NULL"));
    home.play("scores", "");
    for table in ["games", "plays", "runs"] {
        assert!(
            home.count(&format!("{table} WHERE state LIKE '%hit\tक\t1\t1'")) > 0,
            "{table}"
        );
    }
}

fn a_shared_board_that_loses_a_move_forgets_who_made_it(open: Open) {
    let home = open(&FORMAT_2);
    let saved = "game1\t6\thi\t\nword\tकिताब\t15\t7\nmiss\tक\t0\t0\nhit\tक\t1\t1";
    home.sql("DELETE FROM movers");
    home.sql("DELETE FROM plays");
    let seat =
        "FROM seats JOIN rooms ON rooms.id = room_id WHERE is_ended = 0 ORDER BY seats.id LIMIT 1";
    home.sql(&format!(
        "INSERT INTO plays SELECT room_id, rooms.round, 0, '{saved}', 2 {seat}"
    ));
    for number in 0..2 {
        home.sql(&format!(
            "INSERT INTO movers SELECT room_id, rooms.round, {number}, seats.id {seat}"
        ));
    }
    home.play("scores", "");
    assert_eq!(
        [
            home.sql("SELECT moves FROM plays"),
            home.sql("SELECT number FROM movers")
        ],
        [["1"], ["0"]]
    );
}

fn a_party_keeps_its_rules(open: Open) {
    let home = open(&FORMAT_2);
    home.sql("UPDATE parties SET lives = 9, strict_accents = 1, hides_clue = 1, in_order = 0, first_letter = 1, clue_after = 2, has_free_slips = 0");
    home.play("scores", "");
    let setup: serde_json::Value =
        serde_json::from_str(&home.sql("SELECT setup FROM parties")[0]).unwrap();
    assert_eq!(
        setup,
        json!({"lives": 9, "strict_accents": true, "no_clue": true, "in_order": false, "first_letter": true, "clue_after": 2, "free_slips": false})
    );
}

fn a_game_on_a_saved_list_keeps_its_form_and_its_list(open: Open) {
    let home = open(&FORMAT_2);
    let list = home.sql("SELECT MIN(id) FROM lists").remove(0);
    let form = format!("evil=true&own=true&list={list}");
    home.sql(&format!(
        "UPDATE games SET setup = '{form}' WHERE list_id IS NULL"
    ));
    home.play("scores", "");
    assert_eq!(
        home.sql("SELECT DISTINCT form || ' ' || list_id FROM games WHERE entry_id IS NULL"),
        [format!("{form} {list}")]
    );
}

fn a_list_keeps_its_voice_and_attempts_are_numbered_by_their_time(open: Open) {
    let home = open(&FORMAT_2);
    home.sql("UPDATE lists SET has_voice = 1");
    let in_order =
        "SELECT player_id || ' ' || made_at || ' ' || word FROM attempts ORDER BY player_id,";
    let before = home.sql(&format!("{in_order} made_at, list_id, number"));
    home.play("scores", "");
    assert_eq!(
        home.sql("SELECT DISTINCT CAST(voice AS TEXT) FROM lists"),
        ["1"]
    );
    assert!(before.len() > 1);
    assert_eq!(home.sql(&format!("{in_order} number")), before);
    assert_eq!(home.count("players WHERE attempts <> (SELECT COALESCE(MAX(number), 0) FROM attempts WHERE player_id = players.id)"), 0);
}

macro_rules! from_both_databases {
    ($($test:ident),*) => {$(
        mod $test {
            #[test]
            fn sqlite() {
                super::$test(super::Format::on_sqlite);
            }

            #[test]
            #[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
            fn postgres() {
                super::$test(super::Format::on_postgres);
            }
        }
    )*};
}

from_both_databases!(
    the_totals_are_counted_from_the_results,
    an_upload_becomes_a_saved_list,
    an_upload_whose_encoding_is_in_doubt_can_be_read_again,
    a_game_whose_key_was_spent_in_vain_is_judged_again,
    a_shared_board_that_loses_a_move_forgets_who_made_it,
    a_party_keeps_its_rules,
    a_list_keeps_its_voice_and_attempts_are_numbered_by_their_time,
    a_game_on_a_saved_list_keeps_its_form_and_its_list
);
