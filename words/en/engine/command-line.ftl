## Input and output that the command cannot use.

cli-in-file = { $file }: { $cause }
cli-file-too-large = the file is larger than the limit of { $mebibytes } MiB
cli-not-utf8 = this is not UTF-8 text; save the file as UTF-8
cli-no-such-scenario = no file is named `{ $name }`, and: { $cause }
cli-cannot-write = cannot write the output: { $cause }

## The transcript that `ringleader run` prints.

transcript-heading = { $algorithm }: { $title }
transcript-time = { $time } ms
transcript-quote = “{ $words }”
transcript-cut = The transcript stops after { $limit } steps; --trace prints all.
transcript-ending = { $settled ->
        [yes] Settled at { $time } ms. { $state }
       *[no] Not settled at { $time } ms. { $state }
    }
transcript-heartbeats = heartbeats, counted apart
transcript-violation = Violation of { $property } at { $time } ms: { $sentence }
cli-output-is-input = { $path } would replace or join what this command reads; choose another place
