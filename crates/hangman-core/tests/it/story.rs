use std::collections::{BTreeSet, HashSet};

use hangman_core::run::Stage;
use hangman_core::story::{Cue, Tale};

use crate::play;
use crate::run::otters;

#[test]
fn every_path_ends_and_every_scene_and_paragraph_is_read() {
    let (mut seen, mut open) = (HashSet::new(), vec![(Tale::default(), otters())]);
    let (mut endings, mut read) = (BTreeSet::new(), String::new());
    while let Some((tale, run)) = open.pop() {
        if !seen.insert((tale.clone(), run.round())) {
            continue;
        }
        assert_eq!(Tale::restore(&tale.save()).as_ref(), Ok(&tale));
        let passage = tale.passage("Ada");
        let text = passage.paragraphs.join(" ") + &Tale::taunt(&run, "Ada");
        assert!(
            !passage.paragraphs.is_empty() && !text.contains(['{', '}', '_']),
            "{text}"
        );
        assert!(
            passage.art.rows.len() <= 14
                && passage.art.rows.iter().all(|row| row.chars().count() <= 26)
        );
        read += &text;
        let options = match passage.cue {
            Cue::Continue => 1,
            Cue::Ask(_) => 2,
            Cue::Choose(labels) => labels.len(),
            Cue::End(title) => {
                endings.insert((title, format!("{:?}", run.stage())));
                0
            }
            Cue::Round => {
                assert_eq!(run.stage(), Stage::Playing);
                for guesses in ["otter", "a b c d f g h"] {
                    let (mut tale, mut run) = (tale.clone(), run.clone());
                    play(run.game_mut(), guesses);
                    tale.follow(&run);
                    open.push((tale, run));
                }
                0
            }
        };
        assert!(!tale.clone().choose(options, &mut run.clone()));
        for option in 0..options {
            let (mut tale, mut run) = (tale.clone(), run.clone());
            assert!(tale.choose(option, &mut run));
            open.push((tale, run));
        }
    }
    let expected = [
        ("Claimed", "Won"),
        ("On Loan", "Left"),
        ("Put Away", "Lost"),
        ("Unclaimed", "Playing"),
    ];
    assert_eq!(
        endings,
        expected
            .map(|(title, stage)| (title, stage.to_owned()))
            .into()
    );
    for line in include_str!("../../data/story.txt")
        .lines()
        .filter(|line| !line.starts_with(['#', '@', '=', '|']))
    {
        assert!(
            read.contains(&line.replace("{name}", "Ada")),
            "nobody reads: {line}"
        );
    }
}
