# Each target is a command or two that work without make too. -trimpath lets
# pulgo and the solutions share one compiled standard library.
PULGO = go run -trimpath ./cmd/pulgo
LINTER = go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: build test test-all serve new stress lint lint-go lint-js lint-py lint-java lint-cpp dist bench help

build: ## write the site to public/
	$(PULGO) build

test: ## run the generator's quick tests, then judge the blog
	go test -trimpath ./...
	$(PULGO) check

serve: ## preview with drafts, and reload on save
	$(PULGO) serve

new: ## start a problem and its draft: make new P='boj 2589'
	$(PULGO) new $(P)

stress: ## hunt for a counterexample: make stress P='solutions/boj/2589 --runs 300'
	$(PULGO) stress $(P)

test-all: export PATH := $(CURDIR)/bin:$(PATH)
test-all: .ci/node_modules bin/actionlint ## run every test; needs npm, three browsers, other compilers, Jekyll and Hugo; see .ci/run
	go test -trimpath -tags all -timeout 30m ./...

lint: lint-go lint-js lint-py lint-java lint-cpp ## lint and type-check the source, in each of its languages

lint-go:
	$(LINTER) run --config .ci/golangci.yml
	cd solutions && $(LINTER) run --config ../.ci/golangci.yml --disable revive

lint-js: .ci/node_modules
	npm --prefix .ci run lint

lint-py:
	flake8 --max-line-length 130 internal/lang/python
	mypy --strict --cache-dir /dev/null internal/lang/python/*.py

lint-java:
	checkstyle -c .ci/checkstyle.xml internal/lang/java/sources
	javac -Xlint:all -Werror -d bin/lint-java internal/lang/java/sources/*.java

lint-cpp:
	clang-tidy --quiet --config-file .ci/clang-tidy.yml internal/lang/cpp/sources/call.cpp -- -std=c++17 -Wall -Wextra

.ci/node_modules: .ci/package-lock.json
	npm --prefix .ci ci

bin/actionlint:
	GOBIN="$(CURDIR)/bin" go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

dist: ## build the release archives in dist/
	go run ./tools/dist $(VERSION)

bench: ## measure pulgo against Hugo, which must be on PATH
	go run ./tools/bench

help: ## list the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "%-10s %s\n", $$1, $$2 }' Makefile
