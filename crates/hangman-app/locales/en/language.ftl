### What differs between languages, apart from their sentences.

in-quotes = “{ $text }”
number-decimal = { $whole }.{ $fraction }
date-in-figures = { $year }-{ $month }-{ $day }
# $date is written by learning-date, and $time is like 16:30.
moment-in-utc = { $date }, { $time } UTC

## The switch at the foot of each page

language-switch = Language
# Beside the story, for those who read the pages in another language.
language-story-is-english = The story is in English.
language-unknown = the interface is not in { $asked }; it is in { $known }

## The keys that answer a question in a terminal: one small letter each. Y and N work too.

terminal-key-yes = y
terminal-key-no = n

## Suggested nicknames: any quality with any animal, in at most 20 characters. Each list is of single
## words between spaces. Where words have gender, choose animals of one gender, so that all agree.

nickname-suggested = { $quality } { $animal }
nickname-qualities =
    Amber Bold Brave Bright Calm Clever Cosmic Daring Eager Gentle Golden Happy Jolly Keen Kind
    Lively Lucky Merry Mighty Nimble Noble Plucky Quick Quiet Silver Speedy Starry Sunny Swift Wise
nickname-animals =
    Badger Bison Cheetah Dolphin Eagle Falcon Fox Gecko Heron Koala Lemur Leopard Llama Lynx Marten
    Moose Narwhal Ocelot Orca Otter Owl Panda Penguin Puffin Raven Robin Seal Tiger Toucan Wombat
