//! What a file states is believed, and a doubt comes with its other reading.

use hangman_core::words::{Entry, List};
use hangman_core::{PromptField, Solution};
use hangman_import::{Error, Imported, Options, OtherFile, WarningKind, download, import};
use proptest::prelude::*;

fn read(text: &str) -> Imported {
    import(text.into(), &Options::default()).unwrap()
}

fn pairs(entries: &[Entry]) -> String {
    let pair = |entry: &Entry| {
        entry.clue().map_or(entry.word().to_string(), |clue| {
            format!("{}={clue}", entry.word())
        })
    };
    entries.iter().map(pair).collect::<Vec<_>>().join("|")
}

/// Each list, and its entries in brief.
const AS_THEY_ARE_MEANT: &[(&str, &str)] = &[
    (
        "milk\nмолоко\nbread\nхлеб\nsalt\nсоль",
        "milk=молоко|bread=хлеб|salt=соль",
    ),
    (
        "Are you ready (plural)?\tSeid ihr bereit?\nThanks\tDanke",
        "Are you ready?=Seid ihr bereit?|Thanks=Danke",
    ),
    (
        "We {{c1::ate::eat}} it all\nI {{c1::ran::run}} to school",
        "ate=We ___ it all|ran=I ___ to school",
    ),
    (
        "{{c1::la mer}}\tsea\n{{c1::le lac}}\tlake",
        "la mer=sea|le lac=lake",
    ),
    (
        "Hund;der Hund;dog\nKatze;die Katze;cat\nPferd;das Pferd;horse",
        "Hund=dog|Katze=cat|Pferd=horse",
    ),
    (
        "lorry; truck\tLaster\nroad; street\tStraße\nbridge\tBrücke",
        "lorry=Laster|road=Straße|bridge=Brücke",
    ),
    (
        "<ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby>\tmountain\nお 茶[ちゃ]\ttea",
        "山=mountain|お茶=tea",
    ),
    (
        "#,German,Spanish,Remark,Book\n1,Brot,pan,x1,\n2,Salz,sal,x2,",
        "Brot=pan|Salz=sal",
    ),
    (
        "- **owl** `hibou`\n- **fox** `renard`",
        "owl=hibou|fox=renard",
    ),
    (
        "1. *Calm*: not excited\n2. *Keen* – very eager",
        "Calm=not excited|Keen=very eager",
    ),
    (
        "# Terms\n\n### Delta\nLand at a river's mouth.\n\n### Dune\nA hill of sand.",
        "Delta=Land at a river's mouth.|Dune=A hill of sand.",
    ),
    ("- **owl**\n- **carp**\n- *sea* bass", "owl|carp|sea bass"),
    (
        "Clue,Word,hangman:language=es&forgive=&field=clue\ncat,gato\ndog,perro",
        "gato=cat|perro=dog",
    ),
    (
        "Word,Noun,Verb\nchair,silla,\nrun,,correr\ndoor,puerta,",
        "chair=silla|run=correr|door=puerta",
    ),
    (
        "le chat (cat)\nle chien (dog)\nla souris (mouse)",
        "le chat=cat|le chien=dog|la souris=mouse",
    ),
    (
        "run (verb)\nwalk (verb)\ntable (noun)\nchair (noun)",
        "run|walk|table|chair",
    ),
    (
        "calm[kɑːm]not excited\nkeen /kiːn/ very eager",
        "calm=not excited|keen=very eager",
    ),
    (
        "|Word|Clue|\n|-|-|\n|owl|hoots|\n\n|Meaning|Nr|Term|\n|-|-|-|\n|barks|1|dog|",
        "owl=hoots|dog=barks",
    ),
    (
        "1. cosy, cozy\n2. island\n3. kerb\n4. gaol\n5. cheque, check\n6. yacht",
        "cosy|island|kerb|gaol|cheque|yacht",
    ),
    (
        "apple pear plum cherry lemon melon grape peach",
        "apple|pear|plum|cherry|lemon|melon|grape|peach",
    ),
    (
        "sing - sang - sung - петь\ngo - went - gone - идти",
        "sing=петь|go=идти",
    ),
    ("swim - swam - swum - плавать", "swim=плавать"),
    (
        "go – went – gone – gehen\nsee – saw – seen – sehen\nput – put – put – legen\nrun – ran – run – laufen",
        "go=gehen|see=sehen|put=legen|run=laufen",
    ),
    (
        "Hund;Hunde;dog\nBuch;Bücher;book\nHaus;Häuser;house",
        "Hund=dog|Buch=book|Haus=house",
    ),
    ("你好\tnǐ hǎo\thello\n猫\tmāo\tcat", "你好=hello|猫=cat"),
    ("你好 (nǐ hǎo) hello\n猫 (māo) cat", "你好=hello|猫=cat"),
    (
        "学校《がっこう》　school\n水（みず）　water",
        "学校=school|水=water",
    ),
    (
        "jdn./etw. suchen - to look for\njdm./etw. folgen - to follow",
        "jdn. suchen=to look for|jdm. folgen=to follow",
    ),
    (
        "coche; carro - car\nzumo; jugo - juice",
        "coche=car|zumo=juice",
    ),
    (
        "otter; swims - and dives\nfox; is red\nowl; hoots",
        "otter=swims - and dives|fox=is red|owl=hoots",
    ),
    (
        "Thema;Deutsch (DE);Englisch (GB);Seite\nTiere;Hund;dog;12\nTiere;Katze;cat;12",
        "Hund=dog|Katze=cat",
    ),
    ("{{c1::perro}};dog\n{{c1::gato}};cat", "perro=dog|gato=cat"),
    (
        "1. Er {{c1::geht}} heim.\n2. Wir {{c1::essen}} Brot.",
        "geht=Er ___ heim.|essen=Wir ___ Brot.",
    ),
    (
        "- **k**night\n- **un**happy\n- lam**b**",
        "knight|unhappy|lamb",
    ),
    (
        "---\ntags: [year4]\n---\n- **owl** – hoots\n  - *I saw one.*\n- **fox** – is red",
        "owl=hoots|fox=is red",
    ),
    (
        "Dune\n----\nA hill of sand.\n\n*We saw one.*\n\nDelta\n-----\nA river's wide mouth.",
        "Dune=A hill of sand.|Delta=A river's wide mouth.",
    ),
    (
        "perro [dog]\ngato [cat]\nvaca (f) (cow)",
        "perro=dog|gato=cat|vaca=cow",
    ),
    (
        "Unit 3: At home\nperro: dog\ngato: cat\npan: bread",
        "perro=dog|gato=cat|pan=bread",
    ),
    (
        "Week 3: because friend said people school would there their",
        "because|friend|said|people|school|would|there|their",
    ),
    (
        "ANIMALS\ndog\ncat\n\nFOOD\nbread\nmilk",
        "dog|cat|bread|milk",
    ),
    (
        "el hotel;hotel\ntaxi;das Taxi\nel perro;dog",
        "el hotel=hot…|taxi=das Ta…|el perro=dog",
    ),
    ("hotel\thotel\nchien\tdog", "hotel=hot…|chien=dog"),
    (
        "jemanden/etwas suchen\tto look for\njdn./etw. finden\tto find",
        "jemanden suchen=to look for|jdn. finden=to find",
    ),
    (
        "\x1b[1;32motter\x1b[0m - swims\n\x1b[31mheron\x1b[0m - wades",
        "otter=swims|heron=wades",
    ),
];

#[test]
fn each_kind_of_list_is_read_as_its_author_meant() {
    let mut wrong = Vec::new();
    for &(text, expected) in AS_THEY_ARE_MEANT {
        let found = pairs(&read(text).list.entries);
        wrong.extend((found != expected).then(|| format!("{text:?} gave {found}")));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn what_is_no_list_is_refused_by_name() {
    let refusal = |text: &str| import(text.into(), &Options::default()).unwrap_err();
    for header in ["English,German", "Nr;Deutsch;Français;Bemerkung"] {
        assert!(matches!(refusal(header), Error::Empty));
    }
    assert!(matches!(
        refusal("<words>\n<word>owl</word>\n</words>"),
        Error::NotAList(OtherFile::Markup)
    ));
    assert!(matches!(
        refusal("::Q1:: Which bird hoots? {=owl ~hen}"),
        Error::NotAList(OtherFile::Gift)
    ));
    let occlusion = refusal("{{c1::image-occlusion:rect:left=.1:top=.2}}\t<img src=a.png>");
    assert!(format!("{occlusion:?}").contains("ImageOcclusion"));
}

#[test]
fn a_heading_is_the_title_and_topics_are_categories() {
    for text in [
        "# Week 3\n\n## Birds\nowl\nwren\n\n## Fish\ncarp\npike",
        "# Week 3\n\n## Birds\n\n|Word|Clue|\n|-|-|\n|owl|hoots|\n|wren|is tiny|\n\n## Fish\n\n|Word|Clue|\n|-|-|\n|carp|is fat|\n|pike|hunts|",
        "Week 3,\nword,clue\nBirds,\nowl,hoots\nwren,is tiny\nFish,\ncarp,is fat\npike,hunts",
    ] {
        let read = read(text);
        let categories: Vec<_> = read
            .list
            .entries
            .iter()
            .filter_map(Entry::category)
            .collect();
        assert_eq!(
            (read.title.as_deref(), categories),
            (Some("Week 3"), vec!["Birds", "Birds", "Fish", "Fish"]),
            "{text}"
        );
    }
}

#[test]
fn a_title_above_one_long_line_of_words_is_its_title() {
    for title in ["Fruit", "# Fruit", "Fruit:"] {
        let read = read(&format!(
            "{title}\napple pear plum cherry lemon melon grape peach"
        ));
        assert_eq!(
            (read.title.as_deref(), read.list.entries.len()),
            (Some("Fruit"), 8)
        );
    }
}

#[test]
fn letters_that_the_headers_language_lacks_are_warned_of() {
    let is_warned = |text| format!("{:?}", read(text).warnings).contains("ForeignLetters");
    assert!(is_warned("English,German\nışık,Licht\nkapı,Tür"));
    assert!(!is_warned("Turkish,German\nİstanbul,Stadt\nkapı,Tür"));
}

#[test]
fn a_workbooks_truth_value_is_warned_of() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook
        .add_worksheet()
        .write_row(0, 0, ["richtig", "right"])
        .unwrap()
        .write(1, 0, false)
        .unwrap()
        .write(1, 1, "wrong")
        .unwrap();
    let read = import(workbook.save_to_buffer().unwrap(), &Options::default()).unwrap();
    assert!(
        read.warnings
            .iter()
            .any(|warning| warning.line == 2 && matches!(warning.kind, WarningKind::TruthValue))
    );
}

#[test]
fn each_of_two_close_readings_has_options_that_give_it() {
    for text in [
        "perro,dog,Hund\ngato,cat,Katze",
        "owl\na bird that hoots\nfox\na red wild dog",
        "perro-dog\ngato-cat",
    ] {
        let first = read(text);
        let doubt = first.doubt.expect(text);
        let with = |options| pairs(&import(text.into(), options).unwrap().list.entries);
        assert_eq!(with(&doubt.taken), pairs(&first.list.entries));
        assert_eq!(with(&doubt.other), pairs(&doubt.sample));
        assert_ne!(with(&doubt.other), with(&doubt.taken));
    }
    assert!(read("owl - hoots\nfox - is red").doubt.is_none());
}

#[test]
fn a_download_that_has_gained_a_column_keeps_its_language() {
    let read =
        read("Word,Clue,hangman:language=es&forgive=&field=clue,Notes\ngato,cat,,x\nperro,dog,,y");
    assert_eq!(
        (read.list.language.tag(), &*pairs(&read.list.entries)),
        ("es", "gato=cat|perro=dog")
    );
}

#[test]
fn columns_hold_what_the_user_says() {
    let options = Options {
        columns: "category,ignore,clue,word".parse().unwrap(),
        ..Options::default()
    };
    let read = import("pets,x,dog,perro\nfarm,y,cow,vaca".into(), &options).unwrap();
    assert_eq!(pairs(&read.list.entries), "perro=dog|vaca=cow");
    assert_eq!(
        read.list.entries[1].prompt().get(PromptField::Category),
        Some("farm")
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(31), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_download_comes_back_unchanged(
        title in "[a-zñ,;\"&=#-]{1,9}",
        rows in prop::collection::vec(("[-+'( ]{0,2}[a-zéж]{1,5}[) /,a-z]{0,4}", prop::array::uniform5("[a-z ;,\"'=@+<>#|*-]{0,9}")), 1..8),
        delimiter in prop::sample::select(&b",;\t"[..]),
    ) {
        let fields = [PromptField::Clue, PromptField::Category, PromptField::Article, PromptField::Also, PromptField::Sentence];
        let entry = |(word, texts): &(String, [String; 5])| {
            let mut entry = Entry::from(Solution::lenient(word).ok()?);
            for (&field, text) in fields.iter().zip(texts) {
                entry.prompt_mut().set(field, text).ok()?;
            }
            Some(entry)
        };
        let list = List { clue_language: "de".parse().ok(), ..List::new("es".parse().unwrap(), rows.iter().filter_map(entry).collect()) };
        prop_assume!(!list.entries.is_empty());
        // A spreadsheet may save it again with its own separator.
        let mut file = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
        file.write_record(["word", "a", "b", "c", "d", "e", &download::heading(&title, &list, &fields)]).unwrap();
        for entry in &list.entries {
            let texts = fields.map(|field| entry.prompt().get(field).unwrap_or_default());
            file.write_record([entry.word().as_str()].into_iter().chain(texts).chain([""]).map(download::without_formulas)).unwrap();
        }
        let read = import(file.into_inner().unwrap(), &Options::default()).unwrap();
        prop_assert_eq!(read.title, Some(title));
        prop_assert_eq!((read.list.language, read.list.clue_language, read.list.entries), (list.language, list.clue_language, list.entries));
    }
}
