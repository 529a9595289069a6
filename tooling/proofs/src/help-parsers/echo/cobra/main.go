package main

import (
	"encoding/json"
	"os"

	"github.com/spf13/cobra"
)

func main() {
	values := map[string]any{}
	echo := func(command *cobra.Command, args []string) {
		values["key"], values["files"] = args[0], args[1:]
		json.NewEncoder(os.Stdout).Encode(map[string]any{"path": []string{command.Name()}, "values": values})
	}
	shop := &cobra.Command{Use: "shop"}
	put := &cobra.Command{Use: "put KEY [FILES...]", Short: "Store files", Run: echo}
	put.AddCommand(&cobra.Command{Use: "drop", Aliases: []string{"apple-drop", "rm"}, Short: "Drop everything", Run: echo})
	put.Args = cobra.MinimumNArgs(1)
	shop.AddCommand(put)
	values["profile"] = shop.PersistentFlags().String("profile", "", "whose shop")
	values["label"] = put.Flags().StringP("label", "l", "", "a label")
	values["tag"] = put.Flags().StringSlice("tag", nil, "tags")
	values["note"] = put.Flags().StringArray("note", nil, "notes")
	values["owner"] = put.Flags().StringSlice("owner", nil, "Add owners by `login`")
	values["count"] = put.Flags().Int("count", 3, "how many")
	values["cache"] = put.Flags().Bool("cache", true, "use the cache")
	values["verbose"] = put.Flags().CountP("verbose", "v", "say more")
	if shop.Execute() != nil {
		os.Exit(2)
	}
}
