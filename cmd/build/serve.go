package main

import (
	"fmt"
	"net"
	"net/http"
	"strings"

	"github.com/BurntSushi/toml"
)

// serve serves dir with the headers of a Netlify configuration, and prints where.
func serve(address, dir, configFile string) error {
	handler, err := withHeaders(configFile, http.FileServer(http.Dir(dir)))
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return fmt.Errorf("%w (choose another port with: make run PORT=8081)", err)
	}
	fmt.Printf("Serving http://%s/\n", listener.Addr())
	return http.Serve(listener, handler)
}

func withHeaders(configFile string, next http.Handler) (http.Handler, error) {
	var config struct {
		Headers []struct {
			For    string
			Values map[string]string
		}
	}
	if _, err := toml.DecodeFile(configFile, &config); err != nil {
		return nil, err
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "public, max-age=0, must-revalidate") // Netlify's default
		for _, rule := range config.Headers {
			if prefix, wild := strings.CutSuffix(rule.For, "*"); r.URL.Path == prefix || wild && strings.HasPrefix(r.URL.Path, prefix) {
				for name, value := range rule.Values {
					w.Header().Set(name, value)
				}
			}
		}
		next.ServeHTTP(w, r)
	}), nil
}
