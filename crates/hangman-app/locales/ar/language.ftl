### Model-written from locales/en, whose comments explain the messages.

in-quotes = «{ $text }»
number-decimal = { $whole }.{ $fraction }
date-in-figures = { $year }/{ $month }/{ $day }
moment-in-utc = { $date }، { $time } بتوقيت غرينتش

language-switch = اللغة
language-story-is-english = القصة باللغة الإنجليزية.
language-unknown = الواجهة غير متوفرة باللغة { $asked }؛ اللغات المتوفرة: { $known }

terminal-key-yes = ن
terminal-key-no = ل

nickname-suggested = { $animal } { $quality }
nickname-qualities =
    أمين بارع بشوش جريء حكيم ذكي ذهبي رشيق سريع سعيد شجاع صادق صبور طموح فضي
    قوي كريم لامع لطيف ماهر مبدع محظوظ مخلص مرح مشرق مغامر نبيل نشيط هادئ ودود
nickname-animals =
    أسد أيّل باز بطريق بلبل حسون حصان دلفين سنجاب سنونو شاهين شبل صقر ظبي عصفور
    عندليب غزال فهد كروان كناري كنغر كوالا لقلق مُهر نسر نمر نورس هدهد وشق وعل
