package cli

import (
	"context"
	"fmt"
	"os"

	"wordhunt/adapters/internal/doctor"
)

type doctorCommand struct{}

func (doctorCommand) Run(ctx context.Context, c console) error {
	var report doctor.Report
	err := unlessInterrupted(ctx, func() error {
		report = doctor.Examine(ctx, os.Environ(), dotenv)
		return ctx.Err()
	})
	if err != nil {
		return err
	}
	if _, err := fmt.Fprint(c.out, report); err != nil || !report.HasFault() {
		return err
	}
	return errReported
}
