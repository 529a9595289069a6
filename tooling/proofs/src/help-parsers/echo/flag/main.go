package main

import (
	"encoding/json"
	"flag"
	"os"
)

func main() {
	values := map[string]any{
		"label": flag.String("label", "", "a label"),
		"count": flag.Int("count", 3, "how many"),
		"cache": flag.Bool("cache", true, "use the cache"),
		"v":     flag.Bool("v", false, "say more"),
		"x":     flag.String("x", "", "an extra"),
	}
	flag.Parse()
	values["args"] = flag.Args()
	json.NewEncoder(os.Stdout).Encode(map[string]any{"path": []string{}, "values": values})
}
