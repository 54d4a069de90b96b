//! Lists that can be read in more than one way.

use crate::{brief, read};

fn assert_reads(cases: &[(&str, &str)]) {
    let misread = cases.iter().filter_map(|&(content, expected)| {
        let found = brief(&read(content));
        (found != expected).then(|| format!("{content:?} gave {found:?}"))
    });
    assert_eq!(misread.collect::<Vec<_>>(), Vec::<String>::new());
}

#[test]
fn the_reading_with_the_best_words_and_clues_is_taken() {
    assert_reads(&[
        (
            "DEUTSCH;ENGLISCH\nHund;dog\nMaus;mouse\n",
            "Hund=dog / Maus=mouse",
        ),
        (
            "русский,английский\nкот,cat\nдом,house\n",
            "кот=cat / дом=house",
        ),
        ("es\ten\nnube\tcloud\nsol\tsun\n", "nube=cloud / sol=sun"),
        (
            "german,meaning\nhund,dog\nmaus,mouse\n",
            "hund=dog / maus=mouse",
        ),
        ("Spanish\nperro\ngato\n", "perro / gato"),
        ("English\nmaths\nscience\n", "English / maths / science"),
        (
            "Deutsch,German\nSpanisch,Spanish\n",
            "Deutsch=German / Spanisch=Spanish",
        ),
        ("Hund->dog\nMaus->mouse\n", "Hund=dog / Maus=mouse"),
        ("Hund <-> dog\nMaus <-> mouse\n", "Hund=dog / Maus=mouse"),
        ("Hund ~ dog\nMaus ~ mouse\n", "Hund=dog / Maus=mouse"),
        ("Hund::dog\nMaus::mouse\n", "Hund=dog / Maus=mouse"),
        (
            "Hund ...... dog\nSchlange .... snake\n",
            "Hund=dog / Schlange=snake",
        ),
        (
            "Hund       dog\nSchlange   snake\n",
            "Hund=dog / Schlange=snake",
        ),
        (
            "Hund\tdog\nMaus\tmouse\nKuh\tcow\nEsel - donkey\n",
            "Hund=dog / Maus=mouse / Kuh=cow / Esel=donkey",
        ),
        (
            "Hund,m,dog\nMaus,f,mouse\nPferd,n,horse\n",
            "Hund=dog / Maus=mouse / Pferd=horse",
        ),
        (
            "owl\t/aʊl/\tbird\nfox\t/fɒks/\tbeast\n",
            "owl=bird / fox=beast",
        ),
        (
            "farm,cow,moos\nfarm,hen,clucks\nfarm,pig,oinks\nzoo,lion,roars\n",
            "cow=moos / hen=clucks / pig=oinks / lion=roars",
        ),
        (
            "a ball of ice with a long tail\tcomet\nthe path round a star\torbit\n",
            "comet=a ball of ice with a long tail / orbit=the path round a star",
        ),
        (
            "Wie heißt das Tier mit Rüssel? - Elefant\nWas ist gefrorener Regen? - Hagel\n",
            "Elefant=Wie heißt das Tier mit Rüssel? / Hagel=Was ist gefrorener Regen?",
        ),
        (
            "a piece of cake\teasy\nover the moon\thappy\n",
            "a piece of cake=easy / over the moon=happy",
        ),
        (
            "Ufer;<b>bank</b>&nbsp;side\nTal;<i>valley</i>\n",
            "Ufer=bank side / Tal=valley",
        ),
        (
            "Hund<br>die Hunde\tdog\nMaus<div>(f)</div>\tmouse\n",
            "Hund=dog / Maus=mouse",
        ),
        (
            "{{c1::Bees}} make {{c2::honey::sweet}}.\n",
            "Bees=___ make honey. / honey=Bees make ___.",
        ),
        (
            "comet - a ball of ice\nwith a long bright tail\norbit - a path\n",
            "comet=a ball of ice with a long bright tail / orbit=a path",
        ),
        (
            "comet\ta ball of ice\nblack hole\norbit\ta path\n",
            "comet=a ball of ice / black hole / orbit=a path",
        ),
    ]);
}

#[test]
fn a_phrase_stays_the_word_and_a_definition_becomes_the_clue() {
    assert_reads(&[
        (
            "it's raining cats and dogs\tpouring\nonce in a blue moon\trarely\na piece of cake\teasy\n",
            "it's raining cats and dogs=pouring / once in a blue moon=rarely / a piece of cake=easy",
        ),
        (
            "to look forward to\tfreuen\nto be fed up with\tsatthaben\n",
            "to look forward to=freuen / to be fed up with=satthaben",
        ),
        (
            "a large grey animal\telephant\nthe red planet\tMars\n",
            "elephant=a large grey animal / Mars=the red planet",
        ),
        (
            "Largest planet?,Jupiter\nBaby dog?,puppy\n",
            "Jupiter=Largest planet? / puppy=Baby dog?",
        ),
        (
            "der,Hund,dog\ndie,Katze,cat\ndas,Haus,house\n",
            "Hund=dog / Katze=cat / Haus=house",
        ),
        (
            "Artikel;Nomen;Plural;Englisch\nder;Hund;Hunde;dog\ndie;Maus;Mäuse;mouse\n",
            "Hund=dog / Maus=mouse",
        ),
        (
            "noun\tnaming word\nverb\tdoing word\n",
            "noun=naming word / verb=doing word",
        ),
    ]);
}

#[test]
fn a_clue_is_found_with_no_separator_before_it() {
    assert_reads(&[
        (
            "Osmosis:\nWater crosses a membrane.\nMitosis:\nA cell splits in two.\n",
            "Osmosis=Water crosses a membrane. / Mitosis=A cell splits in two.",
        ),
        ("perro\ndog\n\ngato\ncat\n", "perro=dog / gato=cat"),
        (
            "river\n  flowing water\nhill\n  high ground\n",
            "river=flowing water / hill=high ground",
        ),
        (
            "Q: Which bird hoots?\nA: owl\nQ: Which bird is red?\nA: robin\n",
            "owl=Which bird hoots? / robin=Which bird is red?",
        ),
        (
            "1. Which bird hoots? owl\n2. Which bird is red? robin\n",
            "owl=Which bird hoots? / robin=Which bird is red?",
        ),
        (
            "abandon (v.) to leave\nbrief adj. short\n",
            "abandon=to leave / brief=short",
        ),
        ("사과 apple\n학교 school\n", "사과=apple / 학교=school"),
        (
            "Osmosis: water crosses\na membrane\nMitosis: division\n",
            "Osmosis=water crosses a membrane / Mitosis=division",
        ),
        (
            "der Stift, -e\ndas Buch, ¨-er\nder Lehrer, -\n",
            "der Stift / das Buch / der Lehrer",
        ),
    ]);
}

#[test]
fn a_worksheets_frame_is_not_played() {
    assert_reads(&[
        (
            "because\nfriend\npeople\nschool\n\nMrs Smith\nParent signature: ______\n",
            "because / friend / people / school",
        ),
        (
            "Year 3 Spellings - Week 4\nName: ______  Date: ____\n\nLearn these for Friday.\n\n1. accident\n2. believe\n3. calendar\n4. early\n\nGood luck!\n",
            "accident / believe / calendar / early",
        ),
        (
            "Week 1,Week 2\ncat,ship\ndog,shop\n",
            "cat / ship / dog / shop",
        ),
        (
            "Spanish,English,Spanish,English\nperro,dog,rojo,red\ngato,cat,azul,blue\n",
            "perro=dog / rojo=red / gato=cat / azul=blue",
        ),
        (
            "단어,뜻\n사과,apple\n학교,school\n",
            "사과=apple / 학교=school",
        ),
        (
            "France,French\nGermany,German\n",
            "France=French / Germany=German",
        ),
        (
            "English,Spanish,dog,perro\nEnglish,Spanish,house,casa\nEnglish,Spanish,sun,sol\nEnglish,Spanish,sea,mar\n",
            "dog=perro / house=casa / sun=sol / sea=mar",
        ),
    ]);
}

#[test]
fn a_word_loses_its_other_forms_and_marks_and_nothing_else() {
    let cases = [
        ("der Stift, -e", "der Stift"),
        ("der Mann, die Männer", "der Mann"),
        ("das Haus, ¨-er", "das Haus"),
        ("beau, belle", "beau"),
        ("go, went, gone", "go"),
        ("yes, please", "yes, please"),
        ("harvest n.", "harvest"),
        ("cahier nm", "cahier"),
        ("vitamin c", "vitamin c"),
        ("rhythm ★", "rhythm"),
        ("C++", "C++"),
        ("(se) lever", "se lever"),
        ("(s') asseoir", "s'asseoir"),
        ("(sich) waschen", "sich waschen"),
        ("ice cream /aɪs kriːm/", "ice cream"),
        ("to ask sb/sth out", "to ask sb out"),
        ("der Lehrer/die Lehrerin", "der Lehrer"),
        ("il/elle est grand", "il est grand"),
        ("AC/DC", "AC/DC"),
        ("to go/to walk", "to go"),
        ("flat / block of flats", "flat"),
        ("lorry/heavy truck", "lorry"),
        ("good/bad at maths", "good at maths"),
    ];
    for (cell, word) in cases {
        let imported = read(format!("Word\tClue\n{cell}\tsomething\n"));
        assert_eq!(imported.list.entries[0].word().as_str(), word);
    }
}

#[test]
fn a_clue_is_masked_where_it_holds_a_form_of_the_answer() {
    assert_reads(&[
        (
            "jump\tThe frog jumps\ncat\tIn a catalogue\n",
            "jump=The frog ___s / cat=In a catalogue",
        ),
        ("말\t정말 빠른 동물\n", "말=정말 빠른 동물"),
    ]);
}

#[test]
fn a_quoted_word_runs_on_to_its_tab_in_the_next_line() {
    let imported = read("word\tclue\n\"otter\nLutra\"\tswims\nowl\thoots");
    assert_eq!(brief(&imported), "otter=swims / owl=hoots");
}
