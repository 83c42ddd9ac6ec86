# Each target is a command or two that work without make too.
PULGO = bin/pulgo
QUIET = go run -trimpath ./tools/quiet
# Without cgo and with these flags, pulgo and the solutions share one compiled standard library, and no time goes into
# debugging data. With a commit stamped in, each would make a new pulgo, which trusts none of the judge's cache.
export CGO_ENABLED = 0
FLAGS = -trimpath -buildvcs=false -gcflags=all=-dwarf=false -gcflags=std= -ldflags=-w
LINTER = go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
# The packages of pulgo's main job. Each test's binary takes about a second to make, so the others wait for test-all.
QUICK = ./cmd/pulgo $(addprefix ./internal/,blog excerpt judge)
# $(call SAY,ENGLISH,KOREAN) is one of the two, as pulgo chooses on Linux.
SAY = $(if $(filter ko%,$(or $(PULGO_LANG),$(LC_ALL),$(LC_MESSAGES),$(LANG))),$2,$1)

.PHONY: build test serve new stress publish pulgo test-all lint lint-go lint-js lint-py lint-java lint-cpp dist bench help

build: pulgo ## write the site to public/
	@$(PULGO) build

test: pulgo ## judge the blog, then run the generator's quick tests
	@$(PULGO) check --brief
	@$(QUIET) "$(call SAY,testing the generator,생성기 테스트 중)" go test $(FLAGS) -vet=off -short $(QUICK)
	@echo "$(call SAY,the generator's quick tests pass,생성기의 빠른 테스트를 통과했습니다)"

publish: pulgo ## check the blog, and push the site to the branch gh-pages
	@$(PULGO) publish $(P)

serve: pulgo ## preview with drafts, and reload on save
	@$(PULGO) serve

new: pulgo ## start a problem and its draft: make new P='boj 2589'
	@$(PULGO) new $(P)

stress: pulgo ## hunt for a counterexample: make stress P='solutions/boj/2589 --runs 300'
	@$(PULGO) stress $(P)

pulgo: ## compile bin/pulgo, which has the other commands
	@$(if $(wildcard $(PULGO)*),,echo "$(call SAY,compiling pulgo; the first time takes about a minute,처음에는 pulgo 컴파일에 1분쯤 걸립니다)")
	@$(QUIET) "$(call SAY,compiling,컴파일 중)" go build $(FLAGS) -o bin/ ./cmd/pulgo

test-all: export PATH := $(CURDIR)/bin:$(PATH)
test-all: .ci/node_modules bin/actionlint ## run every test; needs npm, three browsers, other compilers, Jekyll and Hugo; see .ci/run
	go test -trimpath -tags all -timeout 30m $$(go list -tags all ./... | grep -v /test/browser)
	@# Apart from the others: beside their compilers, WebKit may not finish a run of Python in time.
	go test -trimpath -tags all -timeout 30m ./test/browser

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
	javac -Xlint:all -Werror -d bin/lint-java internal/lang/java/sources/*.java internal/lang/java/sources/*/*.java

lint-cpp:
	clang-tidy --quiet --config-file .ci/clang-tidy.yml internal/lang/cpp/sources/*.cpp -- -std=c++17 -Wall -Wextra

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
