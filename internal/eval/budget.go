package eval

import "context"

// Past these limits a value is unknown. docs/limits.md lists them for users.
const (
	stepsPerValue = 150_000
	stepsPerRoot  = 1_500_000
	// Once a root's steps are spent, small values still evaluate, so that one
	// costly file does not hide the findings in the others.
	reservePerValue = 100
	reservePerRoot  = 300_000
	bytesPerStep    = 64

	maxEvalDepth      = 3_000
	maxValueDepth     = 200
	maxBranches       = 32
	maxBinaryExponent = 1_100
	maxStringBytes    = 2 << 20

	maxModuleDepth       = 32
	maxInstancesPerBlock = 1_000
	// Past the first number of instances a block gets two; past the second, none.
	plentyOfInstances = 20_000
	maxInstances      = 60_000
	plentyOfModules   = 2_000
	maxModules        = 5_000
)

type budget struct {
	ctx   context.Context
	left  int // for the value being evaluated
	spent int
	depth int
	cuts  int // values given up on
}

func (b *budget) spend(steps int) bool {
	if steps > b.left {
		b.left = -1
		return false
	}
	b.left -= steps
	b.spent += steps
	return true
}

// metered evaluates one named value or argument on an allowance of its own.
func (b *budget) metered(at site, evaluate func() Value) Value {
	outer := b.left
	defer func() { b.left = outer }()
	switch {
	case b.ctx.Err() != nil || b.spent > stepsPerRoot+reservePerRoot:
		b.left = -1
	case b.spent > stepsPerRoot:
		b.left = reservePerValue
	default:
		b.left = stepsPerValue
	}
	value := evaluate()
	if b.left < 0 {
		return b.giveUp(at)
	}
	return value
}

func (b *budget) giveUp(at site) Value {
	b.cuts++
	return at.unsure()
}
