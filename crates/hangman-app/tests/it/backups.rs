//! Copies that are made unasked, and going back to one.

use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use crate::released::{FORMAT_1, assert_is_whole};
use crate::support::school::School;
use crate::support::terminal::Terminal;
use crate::support::{Home, assert_has, in_parallel};

/// The paths of all in the folder, oldest first.
fn copies(home: &Home) -> Vec<String> {
    let files = std::fs::read_dir(home.path("backups"))
        .into_iter()
        .flatten();
    let mut names: Vec<String> = files
        .map(|file| format!("backups/{}", file.unwrap().file_name().display()))
        .collect();
    names.sort();
    names
}

/// A class that has done its homework, and a copy from the next day.
fn school_with_a_backup(home: &Home) -> School {
    let mut school = School::new(home, "otter\nowl", &["Ada", "Bob"]);
    school
        .pupil(0)
        .do_homework(&school.room(json!({"mode": "homework"})), &["otter"]);
    home.pass_days(1);
    school.server = home.serve("");
    school.teacher = school.teacher.at(&school.server);
    school
}

#[test]
fn a_killed_server_comes_back_from_its_own_backup() {
    let home = Home::new();
    let school = school_with_a_backup(&home);
    let progress = school.progress();
    let School {
        server,
        teacher,
        class,
        ..
    } = school;
    teacher.delete(&class).is(204);
    let restore = format!("restore {}", copies(&home)[1]);
    home.fails(&restore, 1, &["test.db", "another process has it open"]);
    teacher.save_list("heron");
    drop(server);

    assert_has(
        &home.play(&restore, ""),
        &["Restored", "kept as", "before-restore.db"],
    );
    assert_eq!(
        teacher
            .at(&home.serve(""))
            .get(&format!("{class}/progress"))
            .is(200)["items"],
        progress
    );
    let replaced = copies(&home)
        .into_iter()
        .find(|name| name.contains("before-restore"));
    home.play(&format!("restore {}", replaced.unwrap()), "");
    assert_eq!([home.count("classes"), home.count("lists")], [0, 2]);
}

#[test]
fn a_copy_is_kept_for_each_of_the_last_days_of_use() {
    let home = Home::new();
    home.play("play --word cat", "");
    drop(home.serve("--backups 0"));
    assert_eq!(copies(&home), [""; 0]);
    let mut made = Vec::new();
    for _ in 0..5 {
        drop(home.serve("--backups 3"));
        drop(home.serve("--backups 3"));
        made.extend(copies(&home).pop());
        home.pass_days(7);
    }
    assert_eq!(copies(&home), made[2..]);
    assert_eq!(
        home.path(&made[4]).metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
}

#[test]
fn the_first_days_copy_waits_for_something_to_keep() {
    let home = Home::new();
    drop(School::new(&home, "otter", &["Ada"]));
    drop(home.serve(""));
    home.play(&format!("restore {}", copies(&home)[0]), "");
    assert_eq!(home.count("classes"), 1);
}

#[test]
fn an_old_copy_goes_once_a_newer_one_holds_anything() {
    let home = FORMAT_1.on_sqlite();
    drop(home.serve(""));
    home.write("backups/my-own-2001-01-01.db", "hers");
    let before = copies(&home);
    assert_eq!(before.len(), 3);
    home.pass_days(45);
    for lost in ["test.db", "test.db-wal"] {
        std::fs::remove_file(home.path(lost)).unwrap();
    }
    drop(home.serve("--backups 1"));
    assert!(copies(&home).contains(&before[2]));
    home.play("play --word cat", "");
    drop(home.serve(""));
    assert_eq!(
        copies(&home)
            .iter()
            .filter(|name| before.contains(name))
            .collect::<Vec<_>>(),
        ["backups/my-own-2001-01-01.db"]
    );
}

#[test]
fn a_file_is_copied_once_before_it_is_migrated() {
    let home = FORMAT_1.on_sqlite();
    in_parallel(4, |_| home.play("scores", ""));
    let [copy] = &copies(&home)[..] else {
        panic!("{:?}", copies(&home))
    };
    let kept = Home::new();
    std::fs::copy(home.path(copy), &kept.database).unwrap();
    assert_eq!(kept.sql("PRAGMA user_version"), ["1"]);
    assert_is_whole(&FORMAT_1, &kept);
}

#[test]
fn a_file_that_cannot_be_copied_is_not_migrated() {
    let home = FORMAT_1.on_sqlite();
    home.write("backups", "a file is in the way");
    let before = std::fs::read(&home.database).unwrap();
    for command in [
        "play",
        "serve --listen 127.0.0.1:0",
        "prune --older-than 1d",
    ] {
        home.fails(command, 1, &["upgrade", "backups", "unchanged"]);
    }
    assert!(std::fs::read(&home.database).unwrap() == before);
}

#[test]
fn only_a_sound_file_of_ours_is_restored() {
    let (home, foreign) = (Home::new(), Home::new());
    home.play("play --word cat", "");
    foreign.sql("CREATE TABLE recipes (name)");
    let whole = std::fs::read(&home.database).unwrap();
    home.write("empty.db", "")
        .write("diary.txt", "Dear diary, this is the wrong file.")
        .write("half.db", &whole[..whole.len() / 2]);
    for (file, cause) in [
        ("empty.db", "none of Hangman's tables"),
        ("diary.txt", "not a database"),
        ("half.db", "damaged"),
        ("missing.db", "No such file"),
        (&foreign.database, "another program"),
    ] {
        home.fails(&format!("restore {file}"), 1, &[file, cause]);
    }
    assert!(std::fs::read(&home.database).unwrap() == whole && copies(&home).is_empty());
    foreign.fails(
        &format!("restore {}", home.database),
        1,
        &["cannot replace", "another program"],
    );
}

#[test]
fn a_backup_that_is_copied_over_a_killed_servers_file_opens() {
    let home = Home::new();
    let school = school_with_a_backup(&home);
    let backup = home.path(&copies(&home)[1]);
    // An open read keeps the log from being folded, as if the kill had come amid writes.
    let reader = rusqlite::Connection::open(&home.database).unwrap();
    reader
        .execute_batch("BEGIN; SELECT COUNT(*) FROM lists")
        .unwrap();
    school.teacher.delete(&school.class).is(204);
    let log = std::fs::read(home.path("test.db-wal")).unwrap();
    drop((school, reader));
    std::fs::copy(backup, &home.database).unwrap();
    home.write("test.db-wal", log).play("scores", "");
    assert_eq!(
        (
            home.sql("PRAGMA integrity_check").concat().as_str(),
            home.count("pupils")
        ),
        ("ok", 2)
    );
}

#[test]
fn a_damaged_file_names_the_way_back_and_is_kept() {
    let home = Home::new();
    drop(school_with_a_backup(&home));
    let backup = copies(&home).remove(1);
    home.write("test.db", "all overwritten by something else");
    home.fails(
        "serve --listen 127.0.0.1:0",
        1,
        &["not a database", "hangman restore", &backup],
    );
    assert_has(
        &home.play(&format!("restore {backup}"), ""),
        &["-damaged.db"],
    );
    assert_eq!(home.count("pupils"), 2);
}

#[test]
fn the_menu_restores_and_offers_to_when_the_file_is_damaged() {
    let home = Home::new();
    let school = school_with_a_backup(&home);
    school.teacher.delete(&school.class).is(204);
    drop(school);
    for is_damaged in [false, true] {
        if is_damaged {
            home.write("test.db", "all overwritten by something else");
        }
        let mut terminal = Terminal::start(&home.command(""));
        if is_damaged {
            terminal
                .shows(&["is damaged", "before the restore", "0 classes"])
                .press("2");
        } else {
            terminal
                .shows(&["9. Restore a backup"])
                .press("9\r")
                .shows(&["1 class, 1 list"])
                .press("1");
        }
        terminal
            .shows(&["1 class, 1 list", "Restore this backup?"])
            .press("y");
        terminal
            .shows(&["The backup has been restored.", "Host a class"])
            .press("\x03");
        assert!(terminal.ends_restored());
        assert_eq!(home.count("pupils"), 2);
    }
}
