// Package alicloud holds the rules for the aliyun/alicloud provider.
package alicloud

import (
	"embed"

	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed *.md
var pages embed.FS

// Pack holds the rules of this package.
var Pack = &rules.Pack{Provider: "aliyun/alicloud", Pages: pages}
