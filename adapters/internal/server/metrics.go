package server

import (
	"context"
	"math"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"wordhunt/adapters/internal/platform"
	"wordhunt/adapters/web"
	"wordhunt/bot"
)

// metrics has labels only from fixed sets: never an id, and nothing that a user typed.
type metrics struct {
	registry  *prometheus.Registry
	commands  *prometheus.CounterVec
	durations *prometheus.HistogramVec
}

func newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return &metrics{
		registry: registry,
		commands: promauto.With(registry).NewCounterVec(prometheus.CounterOpts{
			Name: "wordhunt_commands_total", Help: "Commands handled, by outcome: ok, refused, duplicate, limited, busy or error.",
		}, []string{"command", "outcome"}),
		durations: promauto.With(registry).NewHistogramVec(prometheus.HistogramOpts{
			Name: "wordhunt_command_duration_seconds", Help: "Time from a command's turn to its reply, the commit included.",
			Buckets: []float64{.001, .005, .025, .1, .5, 1, 2, 3},
		}, []string{"command"}),
	}
}

func (m *metrics) observe(command, outcome string, took time.Duration) {
	m.commands.WithLabelValues(command, outcome).Inc()
	m.durations.WithLabelValues(command).Observe(took.Seconds())
}

func (m *metrics) watch(name string, adapter platform.Adapter, dispatcher *platform.Dispatcher) {
	factory := promauto.With(prometheus.WrapRegistererWith(prometheus.Labels{"platform": name}, m.registry))
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "wordhunt_platform_ready", Help: "1 while commands can arrive from the platform."},
		func() float64 {
			if adapter.Ready() {
				return 1
			}
			return 0
		})
	factory.NewGaugeFunc(prometheus.GaugeOpts{Name: "wordhunt_commands_in_hand", Help: "Commands queued or running."},
		func() float64 { return float64(dispatcher.InHand()) })
	factory.NewCounterFunc(prometheus.CounterOpts{Name: "wordhunt_commands_shed_total", Help: "Commands turned away as busy before they began."},
		func() float64 { return float64(dispatcher.Refused()) })
}

func (m *metrics) watchJobs(host *bot.Bot) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{
		Name: "wordhunt_oldest_due_job_seconds", Help: "How long the oldest post, edit or close that is due has waited. NaN if the database does not answer.",
	}, func() float64 {
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		waited, err := host.OldestDueJob(ctx)
		if err != nil {
			return math.NaN()
		}
		return waited.Seconds()
	})
}

func (m *metrics) watchPages(pages *web.Server) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: "wordhunt_open_pages", Help: "Touch boards that are connected."},
		func() float64 { return float64(pages.Pages()) })
}

func (m *metrics) handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4})
}
