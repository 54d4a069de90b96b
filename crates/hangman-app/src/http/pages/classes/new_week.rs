//! The form that sets a week, or a term of them.

use askama::Template;
use axum::response::Response;
use hangman_core::words::spelling::{self, Variety};
use hangman_core::words::{Entry, List};
use jiff::civil::{Date, Weekday};

use super::columns::{self, Meant, PastedColumn};
use super::own::{WithClass, groups_of, path_of};
use crate::http::extract::{LIST_BODY, Query};
use crate::http::pages::kit::form::{Fields, Form, filled, parse_filled, read_filled};
use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::refusal::{Field, RequestFault, SchoolFault, Thing};
use crate::service::{
    ListId, NewAssignment, OwnedClass, OwnedList, Result, SavedList, Source, times_of,
};
use crate::values::setup::Direction;
use crate::values::title::Title;
use crate::values::week::{Habits, SchoolWeek};

const LEVELS: std::ops::RangeInclusive<u8> = 1..=6;

#[derive(Template)]
#[template(path = "classes/new_week.html")]
struct NewWeekPage {
    t: Messages,
    class: OwnedClass,
    path: String,
    groups: Vec<String>,
    lists: Vec<SavedList>,
    typed: Fields,
    start: String,
    habits: Habits,
    /// If it is not clear whom the pasted columns are for: each heading, with our best guess.
    to_ask: Vec<(String, Meant)>,
    refusal: Option<String>,
}

/// A list, and whom it is for.
struct Share {
    list: OwnedList,
    group: Option<Title>,
    needs_a_look: bool,
}

impl NewWeekPage {
    async fn new(visitor: &Visitor, class: OwnedClass, typed: Fields) -> Result<Self> {
        let (t, classes) = (visitor.messages, &visitor.app.service.classes);
        let (pupils, plan) = (classes.pupils(&class).await?, classes.plan(&class).await?);
        let groups = pupils.iter().map(|pupil| &pupil.group).chain(
            plan.assignments
                .iter()
                .filter(|own| plan.is_to_do(own))
                .map(|own| &own.group),
        );
        Ok(Self {
            t,
            path: path_of(&class),
            groups: groups_of(t, groups),
            lists: own_lists::all(visitor).await?,
            start: filled(typed.get("start")).map_or_else(
                || plan.first_free_day(&pupils, &visitor.zone()).to_string(),
                String::from,
            ),
            habits: class.habits.clone(),
            to_ask: Vec::new(),
            refusal: None,
            typed,
            class,
        })
    }

    fn weekdays(&self) -> Vec<(i8, String)> {
        Weekday::Monday
            .cycle_forward()
            .take(7)
            .map(|day| (day.to_monday_one_offset(), self.t.weekday(day)))
            .collect()
    }

    /// The value and the name of each of our levels, in each spelling.
    fn levels(&self) -> Vec<(String, Vec<(String, String)>)> {
        let of = |variety: Variety| {
            LEVELS
                .map(|level| {
                    (
                        format!("{}/{level}", variety.language()),
                        self.t.spelling_level_of(level),
                    )
                })
                .collect()
        };
        vec![
            (self.t.spelling_british(), of(Variety::British)),
            (self.t.spelling_american(), of(Variety::American)),
        ]
    }

    fn read_habits(&mut self) -> Result<()> {
        let is_on = |name| self.typed.get(name) == "true";
        self.habits = Habits {
            direction: if is_on("reverse") {
                Direction::Reverse
            } else {
                Direction::Forward
            },
            has_voice: is_on("voice"),
            adds_sentences: is_on("sentences"),
            columns: std::mem::take(&mut self.habits.columns),
            test_day: parse_filled(Field::Number, self.typed.get("test_day"))?,
            test_time: parse_filled(Field::Deadline, self.typed.get("test_time"))?
                .unwrap_or(self.habits.test_time),
        };
        Ok(())
    }

    /// The group and the words of each list that she has pasted. It is empty if there is something `to_ask` first.
    fn read_paste(&mut self) -> Result<Vec<(Option<Title>, String)>> {
        let text = self.typed.get("text");
        let whole = vec![(read_filled(self.typed.get("group"))?, text.to_owned())];
        let columns = columns::split(text);
        let key = |column: &PastedColumn| column.heading.to_lowercase();
        if self.typed.get("action") == "one-list" {
            self.habits.columns = columns.iter().map(|column| (key(column), None)).collect();
            return Ok(whole);
        }
        let meant = |column: &PastedColumn| match self.typed.of("column", &column.heading) {
            Some("") => Meant::Nobody,
            Some(group) => Meant::Group(group.to_owned()),
            None => column.meant(&self.groups, &self.habits.columns),
        };
        let meant: Vec<Meant> = columns.iter().map(meant).collect();
        let has_group = meant.iter().any(|own| matches!(own, Meant::Group(_)));
        // Two columns that name no group are words and their clues.
        if meant.contains(&Meant::Unknown) && (has_group || columns.len() > 2) {
            self.to_ask = columns
                .into_iter()
                .map(|column| column.heading)
                .zip(meant)
                .collect();
            return Ok(Vec::new());
        }
        if !has_group {
            return Ok(whole);
        }
        self.habits.columns.clear();
        let mut shares = Vec::new();
        for (column, meant) in columns.into_iter().zip(meant) {
            let group = if let Meant::Group(group) = meant {
                Some(group)
            } else {
                None
            };
            self.habits.columns.insert(key(&column), group.clone());
            if let Some(group) = group {
                shares.push((Some(group.parse()?), column.words));
            }
        }
        Ok(shares)
    }

    /// Gives the list that needs a look, if one does. It sets nothing if there is something `to_ask` first.
    async fn set(&mut self, visitor: &Visitor) -> Result<Option<ListId>> {
        self.read_habits()?;
        let (t, service) = (self.t.unmarked(), &visitor.app.service);
        let start: Date =
            parse_filled(Field::Date, &self.start)?.unwrap_or_else(|| visitor.today());
        let own_title: Option<Title> = read_filled(self.typed.get("title"))?;
        let title = own_title
            .clone()
            .map_or_else(|| t.week_of(t.date(start)).parse(), Ok)?;
        let chosen = self.typed.get("list").to_owned();
        let shares = match (filled(self.typed.get("text")), filled(&chosen)) {
            (None, None) => return Err(SchoolFault::NoWordsToSet.into()),
            (Some(_), Some(_)) => return Err(SchoolFault::WordsAndList.into()),
            (None, Some(chosen)) => {
                let group = read_filled(self.typed.get("group"))?;
                vec![Share {
                    list: chosen_list(visitor, chosen).await?,
                    group,
                    needs_a_look: false,
                }]
            }
            (Some(_), None) => {
                let pasted = self.read_paste()?;
                save_lists(visitor, pasted, &title, &self.habits).await?
            }
        };
        let is_term = self.typed.get("by_unit") == "true" || chosen.contains('/');
        let most_weeks =
            parse_filled(Field::Number, self.typed.get("weeks"))?.unwrap_or(usize::MAX);
        let first_unit =
            parse_filled(Field::Number, self.typed.get("first_unit"))?.unwrap_or(1_usize);
        let mut new = Vec::new();
        for share in &shares {
            let mut units = vec![None];
            if is_term {
                let all = service.classes.units(&share.list).await?.into_iter();
                units = all
                    .skip(first_unit.saturating_sub(1))
                    .take(most_weeks)
                    .map(Some)
                    .collect();
            }
            if units.is_empty() {
                return Err(SchoolFault::NoUnits.into());
            }
            let mut week = SchoolWeek::starting(start, self.habits.test_day);
            for category in units {
                let times = times_of(
                    week,
                    self.habits.test_time,
                    &visitor.zone(),
                    service.clock().now(),
                );
                new.push(NewAssignment {
                    list: share.list.clone(),
                    // A saved list's own title may name the group.
                    title: Some(title.clone()).filter(|_| category.is_none()),
                    group: share.group.clone(),
                    category,
                    direction: self.habits.direction,
                    times: times
                        .ok_or_else(|| RequestFault::Field(Field::Date, self.start.clone()))?,
                    has_voice: self.habits.has_voice,
                });
                week = SchoolWeek::starting(week.next, self.habits.test_day);
            }
        }
        if !new.is_empty() {
            service.classes.assign(&self.class, &new).await?;
            service
                .classes
                .set_habits(&self.class, &self.habits)
                .await?;
        }
        Ok(shares
            .iter()
            .find(|share| share.needs_a_look)
            .map(|share| share.list.id))
    }
}

/// One of her own, or her copy of a level of the spelling lists, which is named as `en-GB/3` is.
async fn chosen_list(visitor: &Visitor, chosen: &str) -> Result<OwnedList> {
    let Some((tag, level)) = chosen.split_once('/') else {
        return own_lists::get(visitor, chosen).await;
    };
    let variety = tag
        .parse()
        .ok()
        .and_then(|language| Variety::of(&language))
        .ok_or(Thing::List)?;
    let level: u8 = level
        .parse()
        .ok()
        .filter(|level| LEVELS.contains(level))
        .ok_or(Thing::List)?;
    let lists = spelling::lists(variety)
        .iter()
        .filter(|list| list.level == level);
    let words = List::new(
        variety.language(),
        lists.flat_map(|list| list.entries.clone()).collect(),
    );
    let title = visitor
        .messages
        .unmarked()
        .spelling_level_of(level)
        .parse()?;
    visitor
        .app
        .service
        .lists
        .keep(visitor.owner(Thing::Class)?, title, words)
        .await
}

/// All are read before any is saved. Their titles are numbered, since a room would show a group's name to its pupils.
async fn save_lists(
    visitor: &Visitor,
    pasted: Vec<(Option<Title>, String)>,
    title: &Title,
    habits: &Habits,
) -> Result<Vec<Share>> {
    let lists = &visitor.app.service.lists;
    let (is_several, mut read) = (pasted.len() > 1, Vec::new());
    // One column may be too short to show its language.
    let mut language = None;
    if is_several {
        let all: Vec<&str> = pasted.iter().map(|(_, words)| words.as_str()).collect();
        language = Some(
            lists
                .preview(Source {
                    typed: all.join("\n"),
                    ..Source::default()
                })
                .await?
                .imported
                .list
                .language,
        );
    }
    for (group, words) in pasted {
        let choices = hangman_import::Options {
            has_no_header: is_several,
            language: language.clone(),
            ..Default::default()
        };
        let source = Source {
            typed: words.replace('\0', "\u{fffd}"),
            choices,
            ..Source::default()
        };
        let preview = lists.preview(source.clone()).await?;
        if let Some(error) = preview.error {
            return Err(error.into());
        }
        read.push((group, source, preview));
    }
    let mut shares = Vec::new();
    for ((group, source, preview), number) in read.into_iter().zip(1..) {
        let needs_a_look = preview.needs_a_look();
        let mut words = preview.imported.list;
        if let Some(variety) = Variety::of(&words.language).filter(|_| habits.adds_sentences) {
            words.entries = words
                .entries
                .into_iter()
                .map(|entry| with_our_sentence(entry, variety))
                .collect();
        }
        let numbered = format!("{} ({number})", title.as_str())
            .parse()
            .ok()
            .filter(|_| is_several);
        let list = lists
            .create_from(
                visitor.owner(Thing::Class)?,
                numbered.unwrap_or_else(|| title.clone()),
                &source,
                words,
            )
            .await?;
        shares.push(Share {
            list,
            group,
            needs_a_look,
        });
    }
    Ok(shares)
}

fn with_our_sentence(entry: Entry, variety: Variety) -> Entry {
    match spelling::sentence_for(entry.word().as_str(), variety) {
        Some(sentence) if entry.prompt().is_bare() && entry.prompt().sentence().is_none() => {
            entry.with_sentence(sentence)
        }
        _ => entry,
    }
}

/// A list's page links here with its id.
pub async fn empty_form(
    WithClass(visitor, class): WithClass,
    Query(typed): Query<Fields>,
) -> Result<Response> {
    Ok(visitor.show(&NewWeekPage::new(&visitor, class, typed).await?))
}

pub async fn submit(
    WithClass(visitor, class): WithClass,
    Form(typed): Form<Fields, LIST_BODY>,
) -> Result<Response> {
    let mut page = NewWeekPage::new(&visitor, class, typed).await?;
    match page.set(&visitor).await {
        Ok(_) if !page.to_ask.is_empty() => Ok(visitor.show(&page)),
        Ok(Some(list)) => Ok(visitor.redirect(&format!("{}?check={list}", page.path))),
        Ok(None) => Ok(visitor.redirect(&page.path)),
        Err(error) => visitor.show_refusal(error, |refusal| NewWeekPage {
            refusal: Some(refusal),
            ..page
        }),
    }
}
