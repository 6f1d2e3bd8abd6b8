package app

import (
	"context"
	"encoding/json"
	"net"
	"strconv"

	"glassbox/visual/app/internal/web"
)

// hostHere starts a server inside the app, open to the local network or only to this computer.
func (a *app) hostHere(network bool) {
	host := "127.0.0.1"
	if network {
		host = ""
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, usualPort))
	if err != nil {
		listener, err = net.Listen("tcp", net.JoinHostPort(host, "0"))
	}
	if err != nil {
		a.tell("The room server couldn't start: " + err.Error() + ".")
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		_ = web.NewServer(web.Config{HostKey: a.ownKey}).Serve(ctx, listener) // if it fails, the host's connection says so
	}()
	port := strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
	own := "http://" + net.JoinHostPort("127.0.0.1", port)
	c := a.beginClass(web.Ticket{Server: own}, a.ownKey)
	c.stopServer = func() {
		cancel()
		<-stopped
	}
	if network {
		c.addresses = networkAddresses(port)
	}
	if c.private = len(c.addresses) == 0; c.private {
		c.addresses = []string{own}
	}
}

// networkAddresses lists this computer's IPv4 addresses. Those that end in .1 come last, as they are mostly of virtual networks.
func networkAddresses(port string) (addresses []string) {
	all, _ := net.InterfaceAddrs() // with none, the screen says that there is no network
	var unlikely []string
	for _, address := range all {
		network, ok := address.(*net.IPNet)
		if !ok || network.IP.To4() == nil || !network.IP.IsGlobalUnicast() {
			continue
		}
		if url := "http://" + net.JoinHostPort(network.IP.String(), port); network.IP.To4()[3] == 1 {
			unlikely = append(unlikely, url)
		} else {
			addresses = append(addresses, url)
		}
	}
	return append(addresses, unlikely...)
}

// hostThere uses a server elsewhere, and takes back the room that an earlier run left open on it.
func (a *app) hostThere() {
	var ticket web.Ticket
	if json.Unmarshal([]byte(a.records.Settings[ticketSetting]), &ticket) != nil || ticket.Server != a.hosting.Server {
		ticket = web.Ticket{Server: a.hosting.Server}
	}
	a.beginClass(ticket, a.hosting.HostKey).addresses = []string{a.hosting.Server}
}
