use serde_json::json;

use crate::support::{Home, assert_has, column};

#[path = "../../examples/bot.rs"]
#[expect(dead_code, reason = "its main reads the command line")]
mod bot;

#[test]
fn one_board_gets_one_letter() {
    let home = Home::new();
    home.write("list", "hello\nhills\nhulls\nhalls\n");
    assert_eq!(
        home.json("solve h_ll_ --missed e --words list", ""),
        [json!({"letter": "s", "candidates": 3})]
    );
    assert_has(
        &home.play("solve g_r_ff_", ""),
        &["Try ", "(1 known word fits)"],
    );
    assert_eq!(
        home.write("ru", "кошка\nмошка\n")
            .json("solve _ош_а --words ru", "")[0]["letter"],
        "к"
    );
    assert_eq!(
        home.json("solve _~A~_~A~_~A", ""),
        home.json("solve _a_a_a", "")
    );
    home.fails("solve hello", 2, &["no hidden letter"]);
    home.fails("solve h_ll_ --missed h", 2, &["cannot have been missed"]);
}

#[test]
fn each_line_gets_an_answer() {
    let answers = Home::new()
        .write("list", "cat\ndog\ncow\n")
        .json("solve - --words list", "___, ___,c c__ c__,7 zz__,");
    assert_eq!(
        column(&json!(answers), "candidates"),
        json!([3, 1, 2, null, 0])
    );
    assert_eq!(answers[3]["code"], "invalid_request");
}

#[test]
fn a_sweep_has_a_table_by_length() {
    let home = Home::new();
    home.write("list", "bat\ncat\nhat\nmat\notter\n");
    let result = home
        .json("solve --sweep list --words list --lives 2", "")
        .remove(0);
    assert_eq!(
        [&result["games"], &result["wins"], &result["mean_misses"]],
        [&json!(5), &json!(3), &json!(1.0)]
    );
    assert_has(
        &home.play("solve --sweep list --words list --lives 2", ""),
        &["Letters", "3 ", "50.00%", "5 ", "100.00%", "all", "60.00%"],
    );
}

#[test]
fn the_example_bot_wins_through_the_api() {
    let home = Home::new();
    let server = home
        .write("list", "giraffe\nelephant\n")
        .serve("--words list");
    assert_eq!(bot::play(&server.url).unwrap()["status"], "won");
}
