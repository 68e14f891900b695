// Go's usual server, answering every request with the body it is given.
//
// Usage: constant ADDRESS BODY
package main

import (
	"log"
	"net/http"
	"os"
)

func main() {
	address, body := os.Args[1], []byte(os.Args[2])
	log.Fatal(http.ListenAndServe(address, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/json")
		w.Write(body)
	})))
}
