package main

import (
	"net"
	"time"

	"example.com/pulgo.git/internal/blog"
	"example.com/pulgo.git/internal/diag"
	"example.com/pulgo.git/internal/serve"
	"example.com/pulgo.git/internal/serve/loopback"
)

type serveCommand struct {
	Port uint16 `default:"4000" placeholder:"N" help:"The port on localhost (default: 4000); 0 takes any free one."`
}

func (*serveCommand) manual() manual {
	return manual{examples: []string{"pulgo serve", "pulgo serve --port 8080"}}
}

func (c *serveCommand) Run(a *app) error {
	if err := a.open(false); err != nil {
		return err
	}
	l, err := loopback.Listen(int(c.Port))
	if err != nil {
		return err
	}
	a.print("previewing at http://localhost:%d%s (Ctrl-C stops)", l.Addr().(*net.TCPAddr).Port, a.blog.Config.BasePath)
	built := func(o *blog.Outcome, err error) {
		if err != nil {
			a.say("pulgo: %v", err)
			return
		}
		a.timings(o)
		_ = a.reportInBrief(o.Faults) // an error does not end a preview
		state := a.out.paint(green, diag.Msgf("ready"))
		if o.FaultsOfBlog.HasErrors() {
			state = a.out.paint(red, diag.Msgf("showing the last good site"))
		} else if o.Faults.HasErrors() {
			state = a.out.paint(red, diag.Msgf("showing the site with its errors"))
		}
		a.print("%s %s: %s", time.Now().Format(time.TimeOnly), state, tally(o.Faults))
	}
	reporter := serve.Reporter{Judging: a.judging, Built: built, Say: a.sayLine, Language: a.language}
	return serve.Run(a.ctx, a.blog, l, a.now, reporter)
}
