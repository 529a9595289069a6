package main

import (
	"encoding/json"
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func parse(argv []string) (received map[string]any) {
	values := map[string]any{"verb": "sync"}
	sync := &cobra.Command{Use: "sync [TARGET]", Aliases: []string{"up"}, Short: "Sync", Args: cobra.MaximumNArgs(1)}
	sync.Run = func(_ *cobra.Command, args []string) {
		values["target"] = args
		received = values
	}
	flags := sync.Flags()
	values["env"] = flags.StringP("env", "e", "staging", "where")
	// Cobra lists no choices, so there is nothing for the guess to judge here.
	flags.String("mode", "keep", "how")
	values["prune"] = flags.Bool("prune", true, "tidy up")
	values["skip_tests"] = flags.BoolP("skip-tests", "s", false, "be quick")
	values["dry_run"] = flags.BoolP("dry-run", "n", false, "pretend")
	values["force"] = flags.BoolP("force", "f", false, "insist")
	values["tag"] = flags.StringSliceP("tag", "t", nil, "tags")
	flags.StringP("color", "c", "", "when")
	flags.Lookup("color").NoOptDefVal = "auto"
	purge := &cobra.Command{Use: "purge", Aliases: []string{"zap"}, Short: "Purge"}
	purge.Run = func(*cobra.Command, []string) { received = map[string]any{"verb": "purge"} }
	shop := &cobra.Command{Use: "shop", SilenceUsage: true}
	values["profile"] = shop.PersistentFlags().StringP("profile", "p", "", "as whom")
	shop.AddCommand(sync, purge)
	shop.SetArgs(argv)
	shop.Execute()
	return
}

// With SHOP_CALLS set, parses each call in that file and prints what every handler received.
func main() {
	text, err := os.ReadFile(os.Getenv("SHOP_CALLS"))
	if err != nil {
		parse(os.Args[1:])
		return
	}
	var calls []struct{ Argv []string }
	json.Unmarshal(text, &calls)
	results := []any{}
	for _, call := range calls {
		results = append(results, parse(call.Argv))
	}
	fmt.Println()
	json.NewEncoder(os.Stdout).Encode(results)
}
