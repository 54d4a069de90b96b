//! Learn: today's words, her lists, and where to find more.

use askama::Template;
use axum::response::Response;

use crate::http::pages::kit::own_lists;
use crate::http::pages::kit::visitor::Visitor;
use crate::messages::Messages;
use crate::service::{Result, SavedList, Schedule};

#[derive(Template)]
#[template(path = "learn.html")]
struct LearnPage {
    t: Messages,
    today: Schedule,
    streak: usize,
    /// Empty if the visitor is no player yet.
    learner: String,
    /// Each with how many of its words today has. Those that have any come first.
    lists: Vec<(SavedList, usize)>,
}

pub async fn show(visitor: Visitor) -> Result<Response> {
    let mut page = LearnPage {
        t: visitor.messages,
        today: Schedule::default(),
        streak: 0,
        learner: String::new(),
        lists: Vec::new(),
    };
    if let Some(player) = visitor.player() {
        page.learner = crate::http::pages::kit::pupil_browser::label_of(player.id);
        let practice = &visitor.app.service.practice;
        let work = practice.today(&visitor.caller).await?;
        (page.today, page.streak) = (
            practice.schedule(&work).await?,
            practice.streak(&work).await?,
        );
        let todays: Vec<_> = page
            .today
            .coming
            .iter()
            .map(|word| work.course.lesson(word.place).list)
            .collect();
        let with_count = |list: SavedList| {
            let count = todays.iter().filter(|&&own| own == list.id).count();
            (list, count)
        };
        page.lists = own_lists::all(&visitor)
            .await?
            .into_iter()
            .map(with_count)
            .collect();
        page.lists.sort_by_key(|&(_, count)| count == 0);
    }
    Ok(visitor.show(&page))
}
