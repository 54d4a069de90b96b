//! How each language writes numbers and dates, answers yes or no, and makes a nickname.

use hangman_core::words::Dealer;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::catalog::Messages;
use crate::values::text::excerpt;

impl Messages {
    /// The start of a text, in quotes and safe to print.
    pub fn quoted(self, text: &str) -> String {
        self.in_quotes(excerpt(text))
    }

    /// With its thousands set apart.
    pub fn number(self, number: usize) -> String {
        if number < 1000 {
            return number.to_string();
        }
        self.unmarked()
            .number_thousands(self.number(number / 1000), format!("{:03}", number % 1000))
    }

    /// To a tenth.
    pub fn decimal(self, number: f64) -> String {
        self.with_decimal_mark(&format!("{number:.1}"))
    }

    /// To a tenth, with a plus or a minus.
    pub fn signed_decimal(self, number: f64) -> String {
        self.with_decimal_mark(&format!("{number:+.1}"))
    }

    fn with_decimal_mark(self, number: &str) -> String {
        let (whole, fraction) = number.split_once('.').unwrap_or((number, "0"));
        self.unmarked().number_decimal(fraction, whole)
    }

    pub fn date(self, date: Date) -> String {
        self.learning_date(
            i64::from(date.day()),
            i64::from(date.month()),
            date.year().to_string(),
        )
    }

    pub fn short_date(self, date: Date) -> String {
        let [day, month, year] = ["%d", "%m", "%Y"].map(|part| date.strftime(part).to_string());
        self.date_in_figures(day, month, year)
    }

    pub fn moment(self, moment: Timestamp) -> String {
        let moment = TimeZone::UTC.to_datetime(moment);
        let time = moment.strftime("%H:%M").to_string();
        self.moment_in_utc(self.short_date(moment.date()), time)
    }

    /// Reads a key or a word as the answer to a question. English is understood in every language.
    pub fn yes_or_no(self, answer: &str) -> Option<bool> {
        let answer = answer.to_lowercase();
        let yes = [self.terminal_key_yes(), self.terminal_action_yes()];
        let no = [self.terminal_key_no(), self.terminal_action_no()];
        match answer.as_str() {
            _ if yes.contains(&answer) => Some(true),
            _ if no.contains(&answer) => Some(false),
            "y" | "yes" => Some(true),
            "n" | "no" => Some(false),
            _ => None,
        }
    }

    pub fn random_nickname(self) -> String {
        let mut dealer = Dealer::new();
        let [animal, quality] = [self.nickname_animals(), self.nickname_qualities()].map(|words| {
            let words: Vec<&str> = words.split_whitespace().collect();
            dealer.pick(&words).copied().unwrap_or_default().to_owned()
        });
        self.unmarked().nickname_suggested(animal, quality)
    }

    /// What a page or screen of the story says first, unless it is in English anyway.
    pub fn story_language_note(self) -> Option<String> {
        (self.locale() != "en").then(|| self.language_story_is_english())
    }
}
