package eval

import (
	"errors"
	"math/big"
	"net"
	"slices"

	"github.com/apparentlymart/go-cidr/cidr"
	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

var (
	sumFunc = define(func(args []cty.Value) (cty.Value, error) {
		if args[0].LengthInt() == 0 {
			return cty.NilVal, errors.New("nothing to sum")
		}
		total := cty.Zero
		for _, number := range args[0].AsValueSlice() {
			total = total.Add(number)
		}
		return total, nil
	}, cty.List(cty.Number))

	indexFunc = define(func(args []cty.Value) (cty.Value, error) {
		if i := slices.IndexFunc(args[0].AsValueSlice(), args[1].RawEquals); i >= 0 {
			return cty.NumberIntVal(int64(i)), nil
		}
		// Types are not tracked well enough to be sure that it is missing.
		return cty.NilVal, errUnknowable
	}, cty.DynamicPseudoType, cty.DynamicPseudoType)

	matchKeysFunc = define(func(args []cty.Value) (cty.Value, error) {
		members, wanted := args[0].AsValueSlice(), args[2].AsValueSlice()
		if len(members) != args[1].LengthInt() {
			return cty.NilVal, errors.New("the lengths differ")
		}
		var matched []cty.Value
		for i, key := range args[1].AsValueSlice() {
			if slices.ContainsFunc(wanted, key.RawEquals) {
				matched = append(matched, members[i])
			}
		}
		return cty.TupleVal(matched), nil
	}, cty.DynamicPseudoType, cty.List(cty.String), cty.List(cty.String))

	transposeFunc = define(func(args []cty.Value) (cty.Value, error) {
		owners := map[string][]cty.Value{}
		for entries := args[0].ElementIterator(); entries.Next(); {
			key, members := entries.Element()
			for _, member := range members.AsValueSlice() {
				owners[member.AsString()] = append(owners[member.AsString()], key)
			}
		}
		transposed := map[string]cty.Value{}
		for member, keys := range owners {
			transposed[member] = cty.TupleVal(keys)
		}
		return cty.ObjectVal(transposed), nil
	}, cty.Map(cty.List(cty.String)))

	cidrHostFunc = networkFunc(func(network *net.IPNet, numbers []*big.Int) (cty.Value, error) {
		host, err := cidr.HostBig(network, numbers[0])
		return cty.StringVal(host.String()), err
	})

	cidrNetmaskFunc = networkFunc(func(network *net.IPNet, _ []*big.Int) (cty.Value, error) {
		if network.IP.To4() == nil {
			return cty.NilVal, errors.New("not IPv4")
		}
		return cty.StringVal(net.IP(network.Mask).String()), nil
	})

	cidrSubnetFunc = networkFunc(func(network *net.IPNet, numbers []*big.Int) (cty.Value, error) {
		subnet, err := cidr.SubnetBig(network, int(numbers[0].Int64()), numbers[1])
		return cty.StringVal(subnet.String()), err
	})

	cidrSubnetsFunc = networkFunc(func(network *net.IPNet, newBits []*big.Int) (cty.Value, error) {
		prefix, width := network.Mask.Size()
		var subnets []cty.Value
		var last *net.IPNet
		for _, bits := range newBits {
			length := prefix + int(bits.Int64())
			if length <= prefix || length > width {
				return cty.NilVal, errors.New("no room")
			}
			next, wrapped := &net.IPNet{IP: network.IP, Mask: net.CIDRMask(length, width)}, false
			if last != nil {
				next, wrapped = cidr.NextSubnet(last, length)
			}
			if wrapped || !network.Contains(next.IP) {
				return cty.NilVal, errors.New("no room")
			}
			last, subnets = next, append(subnets, cty.StringVal(next.String()))
		}
		return cty.TupleVal(subnets), nil
	})
)

// networkFunc defines a function of a CIDR prefix and some whole numbers.
func networkFunc(f func(*net.IPNet, []*big.Int) (cty.Value, error)) function.Function {
	return function.New(&function.Spec{
		Params:   []function.Parameter{{Type: cty.String}},
		VarParam: &function.Parameter{Type: cty.Number},
		Type:     function.StaticReturnType(cty.DynamicPseudoType),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			_, network, err := net.ParseCIDR(args[0].AsString())
			if err != nil {
				return cty.NilVal, errUnknowable // Terraform accepts leading zeros, and Go does not
			}
			var numbers []*big.Int
			for _, arg := range args[1:] {
				number, _ := arg.AsBigFloat().Int(nil)
				numbers = append(numbers, number)
			}
			return f(network, numbers)
		},
	})
}
