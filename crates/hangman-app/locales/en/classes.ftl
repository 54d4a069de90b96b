### The pages of classes. A key that ends in -html may hold markup: translate the text and keep the tags.

## Making a class

class-new-title = New class
class-new-lead = Each pupil gets a card to sign in with, and you follow their progress. First names are enough.
class-name = The class’s name
class-names = First names
class-create = Make the class

## Its progress

progress-hardest = Hardest words
# The number of pupils who lost or misspelt a word.
progress-missed-by = Pupils who missed it
progress-wrote-html = { $count } wrote <i dir="auto">{ $answer }</i>
progress-is-it-a-typo = Is “{ $word }” your typo for “{ $answer }”?
progress-mend = Mend the list

## The cards

cards-title = Cards
cards-lead = Cut them out, and give each pupil their own. A card signs its pupil in on any device, so keep them off the projector.
cards-how-html = Scan this, or go to <b>{ $address }</b> and type:
cards-outdated = The cards of { $class } lead to { $old }, but this computer’s address is now { $new }. Print them again. Until then, pupils can go to the new address and type their code.

## Its pupils and devices

roll-title = Pupils and devices
roll-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
roll-pupils-note = Choose a name for that pupil’s record, help and card.
roll-more-names = More pupils
roll-add = Add
roll-devices = The class’s devices
roll-devices-note = On a shared tablet or computer, children tap their name and need no card. A tapped name can play, but shows no record.
roll-add-device = Add a device
roll-device-label = What to call it
roll-device-name = Device { $number }
roll-revoke-html = Revoke<span class="unseen"> { $name }</span>
roll-delete = Delete the class
roll-delete-note = This erases { $name } for good, with its pupils, their cards, its rooms and all that they did. Your lists stay.
roll-delete-confirm = Erase the class

## Pairing a device

pairing-how-html = On the shared device, scan this, or go to <b>{ $address }</b> and type:
pairing-note =
    { $minutes ->
        [one] The code works for one device, within { $minutes } minute.
       *[other] The code works for one device, within { $minutes } minutes.
    }
pairing-over = This code has been used, or is too old.
pairing-another = Add another device
pairing-question = Share this device with { $class }?
pairing-lead = It will show the pupils’ names, and whoever uses it can play as any of them.
pairing-confirm = Yes, share it

## One pupil

record-weeks = Week by week
record-weeks-range =
    { $weeks ->
        [one] The week of { $first }
       *[other] { $weeks } weeks: { $first } to { $last }
    }
record-week = Week of
record-as-table = As a table
record-weak-words = Weak words
record-weak-words-note = Lost or misspelt, and not spelt since.
record-no-weak-words = There are none.
record-nothing = Nothing has been played yet.
# How often a word was lost or misspelt.
record-times = Times
record-help = Name and help
record-help-note = Help begins with the next word. The others cannot see it, and it earns no extra points.
record-extra-lives = Extra lives
record-free-hints = Free hints
record-card = Card
record-card-note = A new card ends the old one, and signs this pupil out on every device.
record-print-card = Print it again
record-new-card = Make a new card
record-remove = Remove { $name }
record-remove-note = This erases { $name } and all their results and practice for good.
record-remove-confirm = Erase this pupil

## What a pupil sees

pupil-my-class = My class
pupil-tap-name = Tap your name
pupil-are-you = Are you { $name }?
pupil-card-lead = This device will remember you.
pupil-that-is-me = Yes, that is me
pupil-nothing = There is nothing to do yet.
pupil-words-today =
    { $count ->
        [one] { $count } word today
       *[other] { $count } words today
    }
pupil-done-today = Done for today
