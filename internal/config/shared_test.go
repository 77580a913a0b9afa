package config

import (
	"testing"

	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

func TestSharedModulesGiveEachTreeItsOwnCalls(t *testing.T) {
	file := source.NewFile("main.tf", []byte(`module "inner" {}`))
	built := &Module{inFile: map[string][]*Block{}, blocks: map[string]*Block{}, calls: map[string]*Call{}}
	built.addFile(file, syntax.Parse(file.Bytes, syntax.Native), false)
	var shared SharedModules
	shared.keep(built)
	built.Call("inner").Target = built

	again := shared.find([]*source.File{file})
	if call := again.Call("inner"); call.Target != nil || call != again.Calls[0] || call.Block != built.Calls[0].Block {
		t.Errorf("got %+v", call)
	}
	if shared.find([]*source.File{file.WithBytes(nil)}) != nil {
		t.Error("an edited file gives the old module")
	}
}
