# `make run` needs only Go and make. The other targets fetch the tools they lack.

PORT ?= 8080
# The site's public address, for the preview picture in chat apps.
SITE_URL ?=
# Files of boards to benchmark in place of the seeded ones.
BOARDS ?=
# A folder for the pictures of test-browsers.
SCREENSHOTS ?=

BUILD := go run ./cmd/build -site-url '$(SITE_URL)'
STATICCHECK_VERSION := v0.8.2
STATICCHECK := .tools/bin/staticcheck-$(STATICCHECK_VERSION)
NODE_TOOLS := .tools/node_modules/.package-lock.json
WASM := GOOS=js GOARCH=wasm
TEST_TAGS := tools,rebuild,shells,engines,pictures

.PHONY: run build package commands lint bench fuzz screenshots browser languages
.PHONY: test test-unit test-rebuild test-shells test-browsers

run:
	$(BUILD) -serve 127.0.0.1:$(PORT)

build:
	$(BUILD)

package:
	$(BUILD) -archive wallgame-site.tar.gz

commands:
	$(BUILD) -commands

# The browser tests build dist/, once, from files that go test does not watch.
test: browser languages $(NODE_TOOLS)
	go test -tags tools -count=1 -timeout 30m ./...

test-unit:
	go test $$(go list ./... | grep -v /app/e2e)

test-rebuild:
	go test -tags rebuild -count=1 -run TestRebuild ./cmd/build

test-shells:
	@sh .tools/need.sh bash bash
	@sh .tools/need.sh zsh zsh
	@sh .tools/need.sh fish fish
	@sh .tools/powershell.sh
	PATH="$$PATH:$(abspath .tools/powershell/bin)" go test -tags tools,shells -count=1 \
		./app/internal/game/judge ./app/internal/game/judge/advice

test-browsers:
	@sh .tools/need.sh firefox-esr firefox-esr firefox
	@sh .tools/need.sh webkit2gtk-driver WebKitWebDriver
	@sh .tools/need.sh xvfb xvfb-run
	@sh .tools/need.sh xauth xauth
	@sh .tools/need.sh dbus-x11 dbus-run-session
	SCREENSHOTS='$(abspath $(SCREENSHOTS))' go test -count=1 -v -tags engines ./app/e2e/engines

lint: $(STATICCHECK) $(NODE_TOOLS)
	@unformatted=$$(gofmt -l app cmd solver); test -z "$$unformatted" || { echo "run gofmt on: $$unformatted"; exit 1; }
	go vet -tags $(TEST_TAGS) ./...
	$(WASM) go vet ./...
	$(STATICCHECK) -tags $(TEST_TAGS) ./...
	$(WASM) $(STATICCHECK) ./...
	.tools/node_modules/.bin/biome ci --error-on-warnings --config-path=.biome.jsonc app web
	.tools/node_modules/.bin/tsc --project web/tsconfig.json
	.tools/node_modules/.bin/tsc --project web/tsconfig.workers.json

bench: browser
	BOARDS='$(abspath $(BOARDS))' go test ./app/e2e -run '^$$' -bench . -benchtime 1x -timeout 30m
	go test -p 1 ./solver ./cmd/wallgame ./app/internal/game/maker -run '^$$' -bench . -benchtime 1x

fuzz:
	go test ./solver -run '^$$' -fuzz FuzzParse -fuzztime 60s
	go test ./app/internal/doc -run '^$$' -fuzz FuzzDecode -fuzztime 60s

screenshots: browser
	go test -tags pictures -count=1 -run TestTakePictures ./app/e2e

# Without Debian's package, the tests download a Chromium of their own.
browser:
	@test -n "$$CHROME" || \
		sh .tools/need.sh chromium chromium chromium-browser google-chrome google-chrome-stable chrome || \
		echo "The tests will look for Chrome elsewhere, or else download a Chromium. CHROME= names a browser."

# Tests with the build tag "tools" run solutions in these languages.
languages:
	@sh .tools/need.sh g++ c++ && sh .tools/need.sh python3 python3
	@sh .tools/need.sh default-jdk-headless javac

$(STATICCHECK):
	@echo "Building staticcheck into .tools/bin, which takes a minute."
	GOBIN=$(abspath .tools/bin) go install honnef.co/go/tools/cmd/staticcheck@$(STATICCHECK_VERSION)
	mv .tools/bin/staticcheck $@

$(NODE_TOOLS): .tools/package-lock.json
	@sh .tools/need.sh npm npm || \
		{ echo "Install Node.js with npm, which fetches Biome, TypeScript and axe-core."; exit 1; }
	@echo "Installing Biome, TypeScript and axe-core into .tools/node_modules with npm."
	cd .tools && npm ci --no-audit --no-fund
