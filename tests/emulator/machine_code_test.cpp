#include "driver/machine_code_syntax.h"
#include "tests/support/support.h"

// The decoder for Arm needs no Arm processor, so this much of it is tested everywhere.
class MachineCodeTest : public QObject {
    Q_OBJECT

    // The letters of OperationKind, with routines' names and without the moves, which cost nothing.
    static QString workOf(const QString& lines)
    {
        emucc::KnownValues known;
        QStringList work;
        for (const QString& line : lines.split("; ")) {
            const std::string text = '\t' + line.toStdString();
            for (const emucc::Operation& operation : emucc::arm::processor().decode(text, known).operations) {
                if (operation.kind == emucc::OperationKind::Intrinsic)
                    work << QString::fromStdString(std::string(operation.name));
                else if (operation.kind != emucc::OperationKind::Move)
                    work << QChar(static_cast<char>(operation.kind));
            }
        }
        return work.join(' ');
    }

private slots:
    void armInstructionsCostWhatAGpuWouldDo_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("work");
        const auto add
            = [](const char* name, const char* lines, const char* work) { QTest::newRow(name) << lines << work; };
        add("a shared variable", "mrs x0, tpidr_el0; add x0, x0, #:tprel_hi12:s, lsl #12; add x0, x0, :tprel_lo12_nc:s",
            "");
        add("constants", "mov w1, 27465; movk w1, 0xaad2, lsl 16; adrp x0, .LC1; ldr s0, [x0, #:lo12:.LC1]", "");
        add("saved registers", "stp x19, x20, [sp, -80]!; str s8, [sp, 16]; ldp x19, x20, [sp], #80", "");
        add("slots by the frame pointer", "mov x29, sp; stur w8, [x29, #-20]; ldur w9, [x29, #-20]", "");
        add("a local array", "add x20, sp, 32; bl f; ldr w0, [x20, x1, lsl 2]; str w0, [x20, w1, sxtw #2]", "l l");
        add("a store and a step", "str s0, [x19], 4", "w s");
        add("a large step", "mov w23, 3978; movk w23, 0xb, lsl 16; bl f; add w25, w25, w23", "s");
        add("a variable that starts at zero", "mov w23, 0; bl f; add w25, w25, w23", "a");
        add("products and sums", "madd w8, w20, w19, w0; fmadd d0, d1, d2, d3; fmul s0, s1, s2", "I a D d F");
        add("a remainder", "sdiv w28, w27, w21; msub w8, w28, w21, w27", "dividei");
        add("a shifted operand", "eor w0, w0, w0, lsr 2; add x0, x1, w2, sxtw 2", "i i a");
        add("routines", "fdiv s0, s1, s2; fsqrt d0, d1; fcvtzs w0, s0; fcvt s0, d0", "dividef sqrt convertf convert");
        add("branches", "cmp w0, 1; bls .L1; b.ne .LBB0_1 // x; cbz w0, .L2; b .L3; bl f", "c b b c b");
    }

    void armInstructionsCostWhatAGpuWouldDo()
    {
        QFETCH(const QString, lines);
        QTEST(workOf(lines), "work");
    }

    void aTestOfOneBitStillReachesItsLabel()
    {
        QCOMPARE(
            emucc::arm::processor().withLongReach("\ttbz\tw8, #31, .LBB0_4 // x"), "\ttbnz\tw8, #31, .+8\n\tb .LBB0_4");
    }
};

WARPDESK_TEST(MachineCodeTest)
#include "machine_code_test.moc"
