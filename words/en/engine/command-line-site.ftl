cli-no-site = this needs the built site, and there is no { $file } in { $places }. Install Ringleader's wheel, which holds it. Or set RINGLEADER_SITE to the unpacked zip of the site, or to the folder that `make dist` writes

## `ringleader serve`

cli-serving = Ringleader is at { $address } on this computer alone. Press Ctrl-C to stop.
cli-port-taken = port { $port } is in use, perhaps by another `ringleader serve`. Choose another with --port, or any free one with --port 0
cli-cannot-listen = cannot listen on port { $port }: { $cause }. Choose another with --port
cli-serve-other-host = This server answers only to 127.0.0.1 and localhost.
cli-serve-read-only = This server only gives out files.
cli-serve-no-file = The site has no such file.

## `ringleader site`

cli-site-written = The site is in { $folder }. Open its index.html, or put the folder on any static host.
cli-site-not-folder = this is not a folder
cli-site-in-the-way = nothing was written, as the site would replace what is not its own or has been changed: { $files }. Move that away, or name another folder
cli-site-more = { $count } more
cli-site-bad-manifest = this is not a list that `ringleader site` wrote. Remove it, or name another folder
