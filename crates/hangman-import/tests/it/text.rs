//! Lists as people type, paste and export them.

use crate::{brief, read};

/// Each list, and its entries in brief.
const AS_PEOPLE_SAVE_THEM: &[(&str, &str)] = &[
    (
        "• otter\n- badger\n* fox\n(4) owl\ne) wren\n",
        "otter / badger / fox / owl / wren",
    ),
    ("1 otter\n2 badger\n", "otter / badger"),
    (
        "- otter - swims\n- x-ray - sees - bones\n",
        "otter=swims / x-ray=sees - bones",
    ),
    (
        "1 - otter - swims\n2 - fox - is red\n",
        "otter=swims / fox=is red",
    ),
    (
        "otter: swims, dives\nnoon: at 12:00\nfox\nowl = hoots\n",
        "otter=swims, dives / noon=at 12:00 / fox / owl=hoots",
    ),
    (
        "otter, a small, wet mammal\nfox, red\n",
        "otter=a small, wet mammal / fox=red",
    ),
    (
        "Hund, der;dog\nKatze, die;cat\n",
        "Hund, der=dog / Katze, die=cat",
    ),
    ("otter\nhello, world\nfox\n", "otter / hello, world / fox"),
    ("otter,swims;fox,is red", "otter=swims / fox=is red"),
    ("otter\tswims, dives", "otter=swims, dives"),
    ("otter; fox; owl;", "otter / fox / owl"),
    ("Week 3 spellings\n\notter\nfox\nowl\n", "otter / fox / owl"),
    ("Animals:\notter\nBirds:\nowl\n", "otter / owl"),
    ("palabra\tword\nlibro\tbook\n", "palabra=word / libro=book"),
    ("back\tRücken\nhead\tKopf\n", "back=Rücken / head=Kopf"),
    (
        "Vocabulary Word,Part of Speech,Student Friendly Definition\nhappy,adjective,glad\n",
        "happy=glad",
    ),
    ("Word,Use in a sentence\nowl,I saw one\n", "owl"),
    ("English,Turkish\ndog,köpek\n", "dog=köpek"),
    ("Spelling Words\nCat\nUnit 2\nDog\n", "Cat / Dog"),
    (
        "Animals,,\n,,\ncat,pet,\ndog,barks,\n",
        "cat=pet / dog=barks",
    ),
    (
        "Good day\tBonjour\n\ncat\tchat\ndog\tchien\n",
        "Good day=Bonjour / cat=chat / dog=chien",
    ),
    (
        "Word,Definition\ncat,a small, furry pet\n",
        "cat=a small, furry pet",
    ),
    (
        "Week 3 spelling\ncat, dog, owl, fox\nhen, cow\n",
        "cat / dog / owl / fox / hen / cow",
    ),
    ("Animals: cat, dog, owl", "cat / dog / owl"),
    ("1. cat 2. sea lion 3. owl", "cat / sea lion / owl"),
    (
        "Word,Clue,,Word,Clue\ncat,pet,,dog,barks\ncow,moos,,,\n",
        "cat=pet / dog=barks / cow=moos",
    ),
    ("No.,Word,No.,Word\n1,cat,2,cow\n", "cat / cow"),
    ("1. cat\t3. dog\n2. owl\t4. fox\n", "cat / dog / owl / fox"),
    (
        "el/la profesor(a)\tteacher\ncar/motor car\tdrives\n",
        "el profesor=teacher / car=drives",
    ),
    ("a.\tcat\nb.\tdog\n", "cat / dog"),
    ("o\tcat\no\tdog\n", "cat / dog"),
    ("TRUE,cat\nFALSE,dog\n", "cat / dog"),
    ("1.- gato\n➢ perro\n", "gato / perro"),
    ("1-cat\n2-dog\n", "cat / dog"),
    ("A. cat\nii. dog\n", "cat / dog"),
    (
        "E. coli\n-ness\nx-ray\nVor- und Nachname\n",
        "E. coli / -ness / x-ray / Vor- und Nachname",
    ),
    (
        "cat- a pet\ndog -barks\nowl–hoots\n",
        "cat=a pet / dog=barks / owl=hoots",
    ),
    ("```\ncat\tpet\ndog\tbarks\n```\n", "cat=pet / dog=barks"),
    (
        "#columns:Back\tFront\nit&#x27;s red<style>b{}</style>\tThe {{c1::fox::animal}}\n",
        "fox=it's red",
    ),
    ("answer\nquestion\nowl\n", "answer / question / owl"),
    (
        "otter,\"swims\nand \"\"dives\"\"\"\nfox,red\n",
        "otter=swims and \"dives\" / fox=red",
    ),
    ("otter\t\"swims\nfox\tred\n", "otter=\"swims / fox=red"),
    (
        "sep=;\nid;Mot;Définition\nw1;loutre;nage\nw2;renard;roux\n",
        "loutre=nage / renard=roux",
    ),
    (
        "7,2024-01-02,otter,swims\n8,2024-01-03,fox,red\n",
        "otter=swims / fox=red",
    ),
    (
        "English,Deutsch\ndog,Hund\ncat,Katze\n",
        "dog=Hund / cat=Katze",
    ),
    (
        "| Word | Clue |\n|---|---|\n| **otter** | swims |\n",
        "otter=swims",
    ),
    (
        "(to) run [v.]\tgo fast\ncolour/color\thue\nder Hund (m., -e)\tdog\n",
        "run=go fast / colour=hue / der Hund=dog",
    ),
    (
        "#separator:Semicolon\n#html:true\n#deck column:1\n#tags column:4\nFrench;chat;\"a<br>cat&nbsp;\";pets\n",
        "chat=a cat",
    ),
    (
        "bold,<b>strong</b>\nless,a < b\n",
        "bold=<b>strong</b> / less=a < b",
    ),
    (
        "<kvtml><e><o l=\"de\">T&#252;r</o><t>door &amp; gate</t></e></kvtml>",
        "Tür=door & gate",
    ),
];

#[test]
fn lists_are_read_as_people_type_and_export_them() {
    for &(content, expected) in AS_PEOPLE_SAVE_THEM {
        assert_eq!(brief(&read(content)), expected, "{content}");
    }
}
