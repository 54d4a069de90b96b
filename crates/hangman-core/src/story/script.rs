//! Reads `data/story.txt`, whose opening comment describes the format.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Art;

pub(super) static SCRIPT: LazyLock<Script> = LazyLock::new(|| {
    read(include_str!("../../data/story.txt"))
        .unwrap_or_else(|line| panic!("the story has a bad line: {line}"))
});

#[derive(Default)]
pub(super) struct Script {
    pub title: &'static str,
    pub taunts: Vec<&'static str>,
    pub start: &'static str,
    pub scenes: BTreeMap<&'static str, Scene>,
    pub art: BTreeMap<&'static str, Art>,
}

#[derive(Default)]
pub(super) struct Scene {
    pub art: &'static str,
    pub sets: Option<&'static str>,
    pub paragraphs: Vec<Paragraph>,
    pub exit: Exit,
    /// The scene that each option leads to.
    pub targets: Vec<&'static str>,
    pub labels: Vec<&'static str>,
}

#[derive(Default)]
pub(super) struct Paragraph {
    /// A flag, and whether it must be set.
    pub condition: Option<(&'static str, bool)>,
    pub text: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Exit {
    #[default]
    Next,
    Choice,
    Ask,
    Round,
    End,
}

/// Fails with the line that it cannot read.
fn read(text: &'static str) -> Result<Script, &'static str> {
    let mut script = Script::default();
    let mut lines = text
        .lines()
        .filter(|line| !line.starts_with('#'))
        .peekable();
    while let Some(line) = lines.next() {
        let body = std::iter::from_fn(|| lines.next_if(|line| !line.starts_with("== ")));
        match line.split_once(' ') {
            Some(("@title", title)) => script.title = title,
            Some(("@taunt", taunt)) => script.taunts.push(taunt),
            Some(("==", header)) if header.starts_with("art ") => {
                let (name, description) = header["art ".len()..].split_once(" | ").ok_or(line)?;
                let rows = body.filter_map(|row| row.strip_prefix('|')).collect();
                script.art.insert(
                    name,
                    Art {
                        name,
                        description,
                        rows,
                    },
                );
            }
            Some(("==", id)) => {
                if script.scenes.is_empty() {
                    script.start = id;
                }
                script.scenes.insert(id, read_scene(body)?);
            }
            _ if line.is_empty() => {}
            _ => return Err(line),
        }
    }
    Ok(script)
}

fn read_scene(lines: impl Iterator<Item = &'static str>) -> Result<Scene, &'static str> {
    let mut scene = Scene::default();
    let mut paragraph = Paragraph::default();
    for line in lines.chain([""]) {
        let (directive, argument) = line.split_once(' ').unwrap_or((line, ""));
        match directive {
            "@art" => scene.art = argument,
            "@set" => scene.sets = Some(argument),
            "@if" => paragraph.condition = Some((argument, true)),
            "@unless" => paragraph.condition = Some((argument, false)),
            "@next" => scene.add_exit(Exit::Next, argument),
            "@choice" => scene.add_exit(Exit::Choice, argument),
            "@ask" => scene.add_exit(Exit::Ask, argument),
            "@round" => scene.add_exit(Exit::Round, argument),
            "@end" => scene.add_exit(Exit::End, argument),
            _ if directive.starts_with('@') => return Err(line),
            "" if paragraph.text.is_empty() => {}
            "" => scene.paragraphs.push(std::mem::take(&mut paragraph)),
            _ if paragraph.text.is_empty() => line.clone_into(&mut paragraph.text),
            _ => paragraph.text.extend([" ", line]),
        }
    }
    Ok(scene)
}

impl Scene {
    fn add_exit(&mut self, exit: Exit, argument: &'static str) {
        let (targets, label) = argument
            .split_once(" | ")
            .map_or((argument, None), |(to, label)| (to, Some(label)));
        self.exit = exit;
        self.labels.extend(label);
        if exit != Exit::End {
            self.targets.extend(targets.split(' '));
        }
    }
}
