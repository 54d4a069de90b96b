## Starting a school's server

command-web-port-in-use = port { $port } is in use, most likely by another web server such as nginx or Apache. Stop that one, or put Hangman behind it without --domain
command-port-forbidden = this user may not listen on port { $port }. Run it with the systemd unit hangman.service, or allow it once: sudo setcap cap_net_bind_service=+ep "$(command -v hangman)"
command-first-administrator = Open this link to become the server’s administrator. It works once: { $url }
command-no-administrator = This server has no administrator yet. For a link that makes one, run: hangman users invite --admin

## Invitations

staff-invitation-title = Invitation
staff-invited-as-teacher = You are invited to teach here
staff-invited-as-administrator = You are invited to run this server
staff-invited-to-class = You are invited to teach { $name }
staff-invitation-note = There is no password. This browser stays signed in, and you get a private link for your other devices.
staff-invitation-is-for-another = You have this already. The link still works for the one person whom you send it to.
staff-accept = Accept
staff-new-invitation = Send this link to one person. It works once, within 14 days
# A teacher who has taken no name. The number tells such teachers apart.
staff-nameless = Teacher { $number }
staff-ask-to-be-invited = On this server, classes are made by invited teachers. Ask its administrator for a link. You can still play, and keep lists of your own.
staff-fault-not-invited = only an invited teacher can make a class on this server; ask its administrator for a link
staff-fault-no-invitation = this invitation has been used, is too old or is unknown; ask for a new one
staff-fault-owner-only = only the owner of the class can do this
staff-fault-owner-stays = the owner stays with the class until an administrator gives it to another teacher
staff-fault-herself = you cannot remove yourself; another administrator can
staff-fault-owns-classes = this teacher still has classes; give them to another teacher first

## The teachers of one class

staff-teachers = Teachers
staff-teachers-note = A colleague sees the markbook, sets work and runs tests. What a colleague has set stays if they leave.
staff-owner = owner
staff-invite-colleague = Invite a colleague
staff-leave-class = Leave this class

## The administrator's page

staff-administration = Administration
staff-administrator = administrator
staff-invite-teacher = Invite a teacher
staff-link-back-in = A link back in
staff-new-link-back-in = Send this link to { $name } alone. It signs in once, within a day
staff-remove-note = They keep their account and their lists, and lose the classes that are shared with them.
staff-remove-confirm = Remove { $name }
staff-give-class = Give it to this teacher
staff-teacher-of = The teacher of { $name }
staff-server = The server
staff-last-backup = The last backup was made on { $date }.
staff-no-backup = No backup has been made yet.
staff-backups-elsewhere = This server makes no backups of its database. With PostgreSQL, use pg_dump.
staff-download-backup = Download a backup
staff-backup-note = It holds everyone’s data, so keep it safe.
staff-certificate-ends = The certificate ends on { $date }.

## A player's devices

sessions-title = Signed-in devices
sessions-note = Signing one out also ends the private link that it showed.
sessions-unknown = A device
sessions-this = this one
sessions-ended = That device is signed out.

## A new school year

year-title = A new year
year-move-up = Move the class up
year-move-up-note = The same pupils go on under a new name, with their cards and all that they have learned. Work that is still open ends.
year-copy = Copy the year’s work to another class
year-copy-note = Each assignment and test is set again, from the week that you choose. Groups keep their names.
year-copy-needs-class = Make the new class first.
year-to-class = To the class
year-first-week = A day in the first week
year-copy-button = Copy the work
year-archive = Archive the class
year-archive-note = Its cards stop working and its devices are signed out. Its markbook stays, and you can bring it back.
year-archived = archived
year-archived-classes = Archived classes
year-bring-back = Bring the class back
year-erase-question = { $name } was archived over a year ago. Do you still need its pupils’ work?
year-move-pupil = Move to another class
year-move-pupil-note = The card and all the work go along.
year-move-pupil-button = Move
year-pupil-data = Download all that is stored about { $name }
year-fault-archived = this class is archived; bring it back first
year-fault-nothing-to-copy = nothing has been set for this class

## A teacher's lists and classes as one file

moving-title = Move to another server
moving-download = Download my lists and classes
moving-download-note = One file with your lists, recordings and your own classes. It holds the pupils’ cards and work, so keep it safe.
moving-upload = Upload such a file
moving-upload-note = All of it arrives, or nothing does. The codes on the pupils’ cards work here too.
moving-upload-button = Upload
moving-arrived = It has all arrived. Classes: { $classes }. Lists: { $lists }.
moving-fault-damaged = this file is damaged, or is not one that “Download my lists and classes” has made; nothing was changed
moving-fault-newer = this file comes from a newer release; upgrade this server first
moving-fault-too-large = this is more than one teacher can have or one file can hold, which is { $most } MiB; nothing was changed
moving-fault-here-already = some of this file’s lists or classes are on this server already; nothing was changed
