// Build writes the site into a folder, and can then archive or serve it. With -commands, it builds the command-line
// programs instead. Run it from the root of the repository, usually through make.
package main

import (
	"flag"
	"log"
)

func main() {
	out := flag.String("out", "dist", "the `folder` to write, replacing an earlier build")
	siteURL := flag.String("site-url", "", "the site's public `address`, for the preview picture in chat apps")
	archive := flag.String("archive", "", "also write the site to this .tar.gz `file`")
	address := flag.String("serve", "", "compress the site less, to save time, and serve it on this `host:port`")
	commands := flag.Bool("commands", false, "in place of the site, build the commands for each platform into bin/")
	flag.Parse()
	log.SetFlags(0)
	log.SetPrefix("build: ")

	if *commands {
		if err := buildCommands(".", platforms); err != nil {
			log.Fatal(err)
		}
		return
	}
	quality := bestQuality
	if *address != "" {
		quality = quickQuality
	}
	files, err := assemble(".", *siteURL, quality)
	if err == nil {
		err = files.write(*out)
	}
	if err == nil && *archive != "" {
		err = files.archive(*archive)
	}
	if err == nil && *address != "" {
		err = serve(*address, *out)
	}
	if err != nil {
		log.Fatal(err)
	}
}
