//! What the releases' user docs showed, and what the releases stored. None of it may be lost.

use serde_json::Value;

use crate::support::{Home, assert_has};

/// What a release wrote into each database, and what it then answered.
pub struct Format {
    sqlite: &'static [u8],
    postgres: &'static str,
    answers: &'static str,
    /// How many of its tables have rows that are not converted.
    tables: usize,
}

pub const FORMAT_1: Format = Format {
    sqlite: include_bytes!("../fixtures/format-1.db"),
    postgres: include_str!("../fixtures/format-1.postgres.sql"),
    answers: include_str!("../fixtures/format-1.json"),
    tables: 13,
};

pub const FORMAT_2: Format = Format {
    sqlite: include_bytes!("../fixtures/format-2.db"),
    postgres: include_str!("../fixtures/format-2.postgres.sql"),
    answers: include_str!("../fixtures/format-2.json"),
    tables: 21,
};

impl Format {
    pub fn on_sqlite(&self) -> Home {
        let home = Home::new();
        home.write("test.db", self.sqlite);
        home
    }

    pub fn on_postgres(&self) -> Home {
        let home = Home::on_postgres();
        home.sql(self.postgres);
        home
    }
}

/// Later releases may add fields, but everything that was there must still be.
#[track_caller]
fn assert_holds(actual: &Value, expected: &Value, path: &str) {
    match (actual, expected) {
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().for_each(|(name, value)| {
                assert_holds(&actual[name], value, &format!("{path} {name}"));
            });
        }
        (Value::Array(all), Value::Array(items)) if all.len() == items.len() => {
            all.iter()
                .zip(items)
                .for_each(|(a, b)| assert_holds(a, b, path));
        }
        _ => assert_eq!(actual, expected, "{path}"),
    }
}

/// Repeats each command and request that was recorded with the fixture.
pub fn assert_is_whole(format: &Format, home: &Home) {
    let server = home.serve("");
    let recorded: Vec<Value> = serde_json::from_str(format.answers).unwrap();
    assert!(recorded.len() > 15);
    for step in &recorded {
        let text = |field: &str| step[field].as_str().unwrap_or_default();
        let (answer, json) = if let Some((method, path)) = text("request").split_once(' ') {
            let cookie = format!("{}; player={}", text("cookie"), text("token"));
            let caller = server
                .with_token(text("token"))
                .with_header("cookie", &cookie);
            let mut reply = caller.send(method, path, text("body"));
            if reply.status == 303 {
                reply = caller.get(reply.header("location"));
            }
            (reply.text, reply.json)
        } else {
            let output = home.play(text("command"), text("input"));
            (
                output.clone(),
                serde_json::from_str(&output).unwrap_or_default(),
            )
        };
        match &step["json"] {
            Value::Null => assert_has(&answer, &[step["says"].as_str().unwrap()]),
            expected => assert_holds(&json, expected, &step["path"].to_string()),
        }
    }
}

/// The tables and columns that a migration converts. `migrations.rs` checks what becomes of them.
const CONVERTED: [&str; 11] = [
    "attempts number",
    "lists has_voice",
    "uploads ",
    "games setup",
    "parties lives",
    "parties strict_accents",
    "parties hides_clue",
    "parties in_order",
    "parties first_letter",
    "parties clue_after",
    "parties has_free_slips",
];

/// Opens one of two copies of a database, and finds in it every row and column of the other.
/// `columns` is a query that gives `table column` for each column.
fn assert_no_row_is_lost(
    format: &Format,
    copy: fn(&Format) -> Home,
    columns: &str,
    as_text: fn(&str) -> String,
) {
    let untouched = copy(format);
    let opened = copy(format);
    opened.play("scores", "");
    let columns = untouched.sql(columns);
    let columns: Vec<_> = columns
        .iter()
        .filter(|row| !CONVERTED.iter().any(|converted| row.starts_with(converted)))
        .filter_map(|row| row.split_once(' '))
        .collect();
    let tables: Vec<_> = columns
        .chunk_by(|a, b| a.0 == b.0)
        .filter(|table| untouched.count(table[0].0) > 0)
        .collect();
    assert_eq!(tables.len(), format.tables);
    for table in tables {
        let cells: Vec<String> = table.iter().map(|(_, column)| as_text(column)).collect();
        let query = format!(
            "SELECT {} FROM {} ORDER BY 1",
            cells.join(" || ' ' || "),
            table[0].0
        );
        assert_eq!(opened.sql(&query), untouched.sql(&query));
    }
}

#[test]
fn an_sqlite_file_of_each_format_opens_whole() {
    let columns = "SELECT tables.name || ' ' || columns.name
                   FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
                   WHERE tables.type = 'table' AND tables.name NOT LIKE 'sqlite%' ORDER BY 1";
    for format in [&FORMAT_1, &FORMAT_2] {
        assert_no_row_is_lost(format, Format::on_sqlite, columns, |column| {
            format!("quote({column})")
        });
        assert_is_whole(format, &format.on_sqlite());
    }
}

#[test]
#[ignore = "needs PostgreSQL: run under scripts/with-postgres"]
fn a_postgres_database_of_each_format_opens_whole() {
    let columns = "SELECT table_name || ' ' || column_name FROM information_schema.columns
                   WHERE table_schema = 'public' AND table_name <> 'hangman_format'
                   ORDER BY table_name, column_name";
    for format in [&FORMAT_1, &FORMAT_2] {
        assert_no_row_is_lost(format, Format::on_postgres, columns, |column| {
            format!("quote_nullable({column})")
        });
        assert_is_whole(format, &format.on_postgres());
    }
}

#[test]
fn no_command_option_or_variable_is_lost() {
    let home = Home::new();
    let released = concat!(
        include_str!("../fixtures/release-1/commands.txt"),
        include_str!("../fixtures/release-2/commands.txt")
    );
    let commands: Vec<_> = released
        .lines()
        .filter_map(|line| line.strip_prefix("hangman")?.split_once(": "))
        .collect();
    assert_eq!(commands.len(), 19 + 21);
    for (command, names) in commands {
        let help = home.play(&format!("{command} -h"), "");
        let offered: Vec<&str> = help.split([' ', ',', '[', ']', '\n']).collect();
        for name in names.split(' ') {
            assert!(offered.contains(&name), "hangman{command} has lost {name}");
        }
    }
}

/// The places at which today's OpenAPI document no longer says what the released one did.
fn losses(released: &Value, today: &Value, place: &str) -> Vec<String> {
    const PROSE: [&str; 5] = ["description", "summary", "example", "examples", "info"];
    match (released, today) {
        (Value::Object(fields), Value::Object(_)) => fields
            .iter()
            .filter(|(name, _)| !PROSE.contains(&name.as_str()))
            .flat_map(|(name, value)| losses(value, &today[name], &format!("{place}/{name}")))
            .collect(),
        (Value::Array(items), Value::Array(all)) => items
            .iter()
            .filter(|item| {
                !all.iter()
                    .any(|other| losses(item, other, place).is_empty())
            })
            .map(|item| format!("{place}: {item}"))
            .collect(),
        _ if released == today => Vec::new(),
        // A body that has become optional still takes all that it took.
        (Value::Bool(true), _) if place.ends_with("/requestBody/required") => Vec::new(),
        _ => vec![place.to_owned()],
    }
}

#[test]
fn no_route_status_or_field_is_lost() {
    for document in [
        include_str!("../fixtures/release-1/openapi.json"),
        include_str!("../fixtures/release-2/openapi.json"),
    ] {
        let released: Value = serde_json::from_str(document).unwrap();
        let mut today = Home::new().serve("").get("/openapi.json").is(200);
        assert_eq!(losses(&released, &today, ""), Vec::<String>::new());
        today["components"]["schemas"]["State"]["properties"]["clue"].take();
        assert_eq!(
            losses(&released, &today, ""),
            ["/components/schemas/State/properties/clue"]
        );
    }
}
