//! The commands of a player in a terminal.

use std::io::Write;

use anyhow::Context;
use hangman_core::Solution;
use hangman_core::words::Dealer;
use jiff::civil::Date;

use super::args::{self, Global, OwnList, Who};
use super::{bad_input, database, lists};
use crate::export;
use crate::refusal::Refusal;
use crate::service::{
    self, BuiltIn, GameOptions, Owner, PlayerId, Unfinished, WordSource, Words, Work,
};
use crate::store::Location;
use crate::terminal::{Block, Choices, Local, Session, Settings, json, records, write_blocks};
use crate::values::name::Name;
use crate::values::setup::{Direction, Setup};
use crate::wire::{HighScore, Reviewed, Stats};

fn open(
    global: &Global,
    (words, notice): (Words, Option<String>),
    name: Option<Name>,
    dealer: Dealer,
) -> anyhow::Result<(Local, Choices)> {
    let (local, warning) = database::local_or_in_memory(global, words)?;
    let mut choices = choices(global, name, notice);
    choices.dealer = dealer;
    choices.is_kept &= warning.is_none();
    choices.notice = warning.or(choices.notice);
    Ok((local, choices))
}

fn choices(global: &Global, name: Option<Name>, notice: Option<String>) -> Choices {
    Choices {
        messages: global.messages(),
        is_plain: global.plain,
        name,
        theme: global.theme,
        dealer: Dealer::new(),
        is_kept: !matches!(global.database, Some(Location::Memory)),
        notice,
    }
}

pub fn open_bank(global: &Global, name: Option<Name>) -> anyhow::Result<(Local, Choices)> {
    open(global, (Words::default(), None), name, Dealer::new())
}

fn profile(local: &Local, name: Option<Name>) -> service::Result<PlayerId> {
    let name = name.or(Settings::load(local)?.name()).unwrap_or_default();
    local.call(async |service| service.players.profile(&name).await)
}

pub fn play(global: &Global, args: args::Play) -> anyhow::Result<()> {
    let messages = global.messages();
    // Checked here, since clap would print a bad word back to the person who is to guess it.
    let word = args.word.map(|word| {
        Solution::lenient(&word).map_err(|error| {
            bad_input(messages.command_word_unplayable(messages.word_fault(error)))
        })
    });
    let language = args.list.reading.language.as_ref();
    if let Some(unknown) = language.filter(|language| {
        args.list.words.is_none() && !hangman_import::language::is_known(language)
    }) {
        super::warn(&messages.import_unknown_language(unknown.tag()));
    }
    if args.first.first_words && args.list.words.is_some() {
        return Err(service::Error::from(Refusal::FirstWordsWithOthers).into());
    }
    let own_word = word.transpose()?.map(|word| WordSource::Own(word, None));
    let mut options = GameOptions {
        source: BuiltIn::from(&args.first).unless(own_word)?,
        category: args.category,
        difficulty: args.difficulty.map(Into::into),
        language: args.list.reading.language.clone(),
        seed: args.seed,
        is_evil: args.evil,
        ..args.setup.into()
    };
    let words = args
        .list
        .load_in(options.setup.direction, global.messages(), true)?;
    if words.0.is_own() && !options.setup.direction.is_forward() {
        // From here on the reversed list is all that there is.
        (options.setup.direction, options.language) = (Direction::Forward, None);
    }
    let (local, mut choices) = open(global, words, args.who.name, options.dealer())?;
    if !global.json {
        return Session::run(local, choices, |session| session.play(options, args.ask));
    }
    options.reader = messages.language().clone();
    if args.ask {
        let word = json::ask_word()?.ok_or_else(|| bad_input(messages.command_ask_needs_word()))?;
        options.source = WordSource::Own(word, None);
    }
    let owner = Owner::Profile(profile(&local, choices.name)?);
    json::play(
        &local,
        &local.call(async |service| {
            service
                .games
                .create(owner, &options, &mut choices.dealer)
                .await
        })?,
    )
}

pub fn story(global: &Global, args: args::Story) -> anyhow::Result<()> {
    let language = args.list.reading.language.clone();
    let options = GameOptions {
        category: args.category,
        language,
        seed: args.seed,
        ..Setup::from(args.setup).into()
    };
    let (local, choices) = open(
        global,
        args.list.load(global.messages(), true)?,
        args.who.name,
        options.dealer(),
    )?;
    Session::run(local, choices, |session| {
        session.start_run(!args.skip_story, options)
    })
}

pub fn daily(global: &Global, date: Option<Date>, setup: Setup, who: Who) -> anyhow::Result<()> {
    let (local, choices) = open_bank(global, who.name)?;
    let today = local.service.clock().today();
    let date = date.unwrap_or(today);
    if !global.json {
        return Session::run(local, choices, |session| session.daily(date, setup));
    }
    let owner = Owner::Profile(profile(&local, choices.name)?);
    json::play(
        &local,
        &local.call(async |service| service.games.daily(owner, date, Some(today), &setup).await)?,
    )
}

pub fn practice(global: &Global, args: args::Practice) -> anyhow::Result<()> {
    let messages = global.messages();
    if lists::is_stdin(&args.file) {
        return Err(bad_input(messages.command_words_need_file()));
    }
    let imported = lists::load(messages, &args.file, &args.reading)?;
    let notice = lists::notice(messages, &imported);
    let setup = Setup {
        lives: args.lives,
        strict_accents: args.strict_accents,
        first_letter: args.first_letter,
        write: args.write,
        direction: args.direction,
        free_slips: args.free_slips,
        ..Setup::default()
    };
    // Practice that is not remembered is worth nothing, so it is never played in memory.
    let local = database::local(global, Words::default())?;
    let choices = choices(global, args.who.name, notice);
    if global.json {
        return json::practise(
            &local,
            &Work::in_terminal(profile(&local, choices.name)?, imported.list, setup)?,
        );
    }
    Session::run(local, choices, |session| {
        session.practise(imported.list, setup)
    })
}

pub fn resume(global: &Global) -> anyhow::Result<()> {
    let (local, choices) = open_bank(global, None)?;
    let unfinished = local
        .call(async |service| service.records.unfinished(None, 1).await)?
        .pop();
    match unfinished.context(global.messages().command_nothing_to_resume())? {
        unfinished if !global.json => {
            Session::run(local, choices, |session| session.resume(unfinished))
        }
        Unfinished::Game(stored) | Unfinished::OnList(stored, _) => json::play(&local, &stored),
        Unfinished::Run(stored) if stored.is_at_round() => json::play_round(&local, &stored),
        Unfinished::Run(_) => {
            anyhow::bail!(global.messages().command_between_rounds())
        }
    }
}

pub fn review(global: &Global, list: &OwnList) -> anyhow::Result<()> {
    let local = database::local(global, list.load(global.messages(), false)?.0)?;
    let stored = local
        .call(async |service| service.records.last_finished_in_terminal().await)?
        .context(global.messages().command_nothing_to_review())?;
    let board = stored.game.board();
    let review = local.call(async |service| service.games.review(&stored.game, None).await)?;
    if global.json {
        return Ok(json::write(&Reviewed::new(&board, &review))?);
    }
    let heading = Block::Heading(
        global
            .messages()
            .terminal_review_of(stored.game.solution().as_str()),
    );
    Ok(write_blocks(
        &[
            vec![heading],
            records::review(global.messages(), &board, &review),
        ]
        .concat(),
    )?)
}

pub fn scores(global: &Global, as_csv: bool) -> anyhow::Result<()> {
    let local = database::local(global, Words::default())?;
    let scores = local.call(async |service| service.records.high_scores().await)?;
    if as_csv {
        let is_ascii = scores.iter().all(|score| score.name.is_ascii());
        let sheet = export::high_scores(global.messages(), &scores);
        return Ok(std::io::stdout().write_all(
            if is_ascii {
                sheet.into_text()
            } else {
                sheet.into_file()
            }
            .as_bytes(),
        )?);
    }
    Ok(if global.json {
        let items: Vec<HighScore> = scores.into_iter().map(HighScore::from).collect();
        json::write(&serde_json::json!({ "items": items }))
    } else {
        write_blocks(&records::high_scores(global.messages(), &scores))
    }?)
}

pub fn stats(global: &Global, who: Who) -> anyhow::Result<()> {
    let local = database::local(global, Words::default())?;
    let player = profile(&local, who.name)?;
    let stats =
        local.call(async |service| service.records.stats(player, service.clock().today()).await)?;
    Ok(if global.json {
        json::write(&Stats::from(stats))
    } else {
        write_blocks(&records::stats(global.messages(), &stats))
    }?)
}
