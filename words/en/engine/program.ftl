## A student's program.

program-title = Your program

## What a step did. Whatever the program printed follows.

program-boots = { $node } boots.
program-starts = { $node } is told to start.
program-receives = { $node } receives { $message } from { $from }.
program-receives-own = { $node } receives { $message } from itself.
program-times-out = { $node }'s { $timer } timer runs out.
program-takes-read = { $node } takes the read.
program-takes-write = { $node } is asked to write { $value }.
program-leads = { $node } now leads.
program-follows = { $node } now names { $leader } as leader.
program-commit-replaced = { $first } was committed as entry { $index }, yet { $node } now holds { $second } committed in its place.
program-epoch-fell = { $node }'s term fell from { $before } to { $now }. A term must never fall, even across a restart.
program-committed-unwritten = { $node } holds { $value } committed, but no client has written that.
program-committed-twice = { $node } holds { $value } committed more often than it was written.

## A step that failed. One of these comes first, and then the cause.

program-failed-boot = { $node } could not boot.
program-failed-start = { $node } could not start.
program-failed-message = { $node } could not handle { $kind } from { $from }.
program-failed-timer = { $node } could not handle its { $timer } timer.
program-failed-read = { $node } could not handle a read.
program-read-without-value = It answers a read, and so must give the register's value, or None if that is empty.
program-read-not-a-value = It answers a read with { $found }. Give only the value, as the client wrote it, or None if the register is empty.
program-failed-write = { $node } could not handle a write.

program-error-on-line = Line { $line }: { $cause }
program-printed = Before that, it printed: { $words }
program-not-neighbour = It sent to { $to }, which is not a neighbour. Its neighbours are { $neighbours }.
program-not-next = It sent to { $to }, but may send only to the next node, { $next }.
program-leads-without-epoch = It leads, but has reported no `epoch`.
program-flood = The program floods the network: more than { $most } messages are in flight.
program-too-many-draws = It asked for more than { $most } random numbers in one step.
program-too-many-names = The program uses more than { $most } kinds of message, or names of timers.
program-new-name = It used a kind of message or a timer that this run does not list.
program-step-not-known = The run goes no further until the program itself takes the next step.
program-hung = The program hangs: no reply came within { $seconds } s. Look for an endless loop, and flush standard output after each line.
program-crashed = The program crashed or ended without a reply ({ $status }).
program-closed-output = The program closed its standard output without a reply.
program-last-words = It last wrote to standard error: { $words }
program-no-command = the command is empty
program-cannot-start = cannot run `{ $command }`: { $cause }
program-impure = The program is not pure: asked the same request again, it replied differently. A step must not use a global variable, the clock or random numbers of its own.
program-impure-detail = `{ $key }` was { $first }, and then { $second }.

## A reply that cannot be used.

reply-not-json = Its reply is not a JSON object on one line: “{ $found }”. Anything else that it prints belongs on standard error.
reply-not-object = Each item of `{ $key }` in its reply must be an object, not { $found }.
reply-unknown-key = Its reply has the unknown key `{ $key }`. The keys there are { $known }.
reply-missing-key = An item of `{ $list }` in its reply has no `{ $key }`.
reply-wrong-value = `{ $key }` in its reply must be { $wanted }, not { $found }.
reply-too-long = Its reply is longer than the limit of { $kibibytes } KiB.
reply-too-many-sends = The program floods the network: it sent more than { $most } messages in one step.
reply-wanted-after = milliseconds from 0 to 3600000, a range such as [150, 300], or null
reply-wanted-epoch = a whole number from 0 to 4294967295, a pair such as [3, 1] of a round and a node's ID, or null
reply-wanted-request = the pair that came with a read or a write
reply-wanted-flag = true or false
reply-wanted-leader = a node's ID or null
reply-wanted-list = a list
reply-wanted-name = a name of 1 to { $most } characters
reply-wanted-node = a node's ID
reply-wanted-sides = a whole number from 1 to 4294967295
reply-wanted-text = text
reply-wanted-whole = a whole number from 0 to 4294967295

## `[program]` in a scenario file.

program-keys-misplaced = belongs only with `algorithm = "program"`
program-steps-damaged = are damaged, at their line { $line }
program-too-large-to-save = the run has too many steps to save in a scenario file, whose limit is { $mebibytes } MiB
wanted-long-text = text of at most { $mebibytes } MiB
unknown-example = there is no example `{ $typed }`

## The command line.

program-not-given = this needs a program: add --program FILE.py or --command "…"
program-command-unclosed = the command has a quote that is not closed
program-cannot-write = cannot write { $path }: { $cause }
