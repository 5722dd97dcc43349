### Why a lesson cannot be shown.

failure-lesson = This lesson could not be opened
failure-engine = The simulator cannot run here
failure-to-last-run = Return to the last run
failure-to-lessons = Browse the lessons
load-too-many = The picture holds up to { $most } nodes, and this scenario has { $count }.
load-no-algorithm = There is no algorithm called "{ $name }". Choose from { $names }.
load-lesson = Lesson { $number }

## Each of the last four is a $problem.

load-problem = { $name }: { $problem }
load-empty = it is empty.
load-status = the server answered with status { $status }.
load-unreachable = it could not be fetched. Check the address, and that a file on another site is served with CORS.
load-from-disk = a page opened from disk cannot read other files. Put the lesson in a <script type="application/toml"> inside the element.

## Why the engine cannot start

browser-too-old = This browser is too old for the simulator, which needs Safari or iOS 16.4, Chrome or Edge 117, Firefox 121, or later.
engine-no-wasm = The simulator needs WebAssembly, which this browser lacks or has switched off.
engine-blocked = This site's Content Security Policy blocks WebAssembly. Its script-src needs 'wasm-unsafe-eval'.
engine-failed = The simulator's WebAssembly could not start: { $problem }

## Why a search or a sweep cannot start

load-no-lab = The explorer could not be loaded. It is in { $file }, which belongs beside the simulator's own file. Check your connection, or tell whoever runs this site.
load-no-worker = This page does not allow the explorer to run. Its Content Security Policy needs blob: in worker-src.

## Beside a bar that shows how much has come

load-downloading-python = Downloading Python
load-downloading-lab = Downloading the lab

## A recording of a real run

load-no-recordings = The viewer is in { $file }, which belongs beside the simulator's own file, and could not be loaded.
recording-open = Open a recording
recording-open-hint = Open a recording: pick the logs of a real Raft, or drop them here. Nothing is uploaded.
recording-back = Back to the recording
recording-opening = Opening the recording…
recording-cancel = Cancel
recording-closed = Reloading the page closed { $file }, as a recording is never stored.
recording-reopen = Open it again
recording-dismiss = Dismiss
recording-notice = This is a recording: you can replay it, but not change it. Nothing was uploaded.
recording-refused = The recording could not be opened: { $problem }
