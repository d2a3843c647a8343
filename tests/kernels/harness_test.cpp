#include "harness/check.h"
#include "harness/gpu/launch_mode.h"
#include "harness/json.h"
#include "harness/options.h"
#include "harness/random.h"
#include "harness/rounding.h"
#include "tests/support/support.h"

#include <set>

using namespace warpdesk;
using namespace warpdesk::test;

using namespace std::chrono_literals;

class HarnessTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t count = 1001;

    static void fillRandom(bench::HostArray<float>& values, std::uint64_t seed)
    {
        for (std::size_t i = 0; i < values.size(); ++i)
            values[i] = bench::randomReal<float>(seed, i);
    }

    struct Answer {
        bench::HostArray<float> actual{count};
        bench::HostArray<float> expected{count};
        bench::HostCheck<float> check{actual, expected, {1e-6, 1e-6}};

        Answer()
        {
            fillRandom(actual, 1);
            fillRandom(expected, 1);
        }
    };

    template <typename Integer>
    static bool tellsApartTheLargest()
    {
        const Integer largest = std::numeric_limits<Integer>::max();
        const Integer before = largest - 1;
        return bench::findMismatch(&before, &largest, 1, {}) && !bench::findMismatch(&largest, &largest, 1, {});
    }

private slots:
    void checkerAcceptsTheRightAnswer() { QVERIFY(!Answer().check.compare()); }

    void checkerRejectsANan()
    {
        Answer answer;
        answer.actual[500] = std::nanf("");
        const auto mismatch = answer.check.compare();
        QVERIFY(mismatch);
        QCOMPARE(mismatch->index, 500U);
        QVERIFY(!mismatch->unwritten);
    }

    void checkerRejectsAnUnwrittenOutput()
    {
        Answer answer; // it holds the right answer, as it would after an earlier step
        answer.check.poison();
        const auto mismatch = answer.check.compare();
        QVERIFY(mismatch);
        QCOMPARE(mismatch->index, 0U);
        QVERIFY(mismatch->unwritten);
    }

    void checkerRejectsAWrongLastElement()
    {
        Answer answer;
        answer.actual[count - 1] += 0.001F;
        const auto mismatch = answer.check.compare();
        QVERIFY(mismatch);
        QCOMPARE(mismatch->index, count - 1);
        QCOMPARE(mismatch->expected, answer.expected[count - 1]);
    }

    void checkerHandlesTheExtremes()
    {
        constexpr double infinity = std::numeric_limits<double>::infinity();
        QVERIFY(bench::matches(infinity, infinity, {}));
        QVERIFY(!bench::matches(1, infinity, {0, 0.1}));
        QVERIFY(!bench::matches(std::nan(""), std::nan(""), {1, 1}));
        const std::uint64_t large = 1ULL << 60U;
        const std::uint64_t next = large + 1;
        QVERIFY(bench::findMismatch(&next, &large, 1, {}));
    }

    void checkerTakesEveryIntegerType()
    {
        QVERIFY(tellsApartTheLargest<char>());
        QVERIFY(tellsApartTheLargest<signed char>());
        QVERIFY(tellsApartTheLargest<unsigned char>());
        QVERIFY(tellsApartTheLargest<short>());
        QVERIFY(tellsApartTheLargest<unsigned short>());
        QVERIFY(tellsApartTheLargest<int>());
        QVERIFY(tellsApartTheLargest<unsigned>());
        QVERIFY(tellsApartTheLargest<long>());
        QVERIFY(tellsApartTheLargest<unsigned long>());
        QVERIFY(tellsApartTheLargest<long long>());
        QVERIFY(tellsApartTheLargest<unsigned long long>());
    }

    void theDefaultToleranceTakesAnyOrderAndNoLostTerm_data()
    {
        QTest::addColumn<int>("terms");
        QTest::addColumn<bool>("squares");
        for (const int terms : {1000, 100'000, 1'000'000, 16'000'000})
            for (const bool squares : {false, true})
                QTest::addRow("%d%s", terms, squares ? " squares" : "") << terms << squares;
    }

    void theDefaultToleranceTakesAnyOrderAndNoLostTerm()
    {
        QFETCH(int, terms);
        QFETCH(bool, squares);
        bench::HostArray<float> values(terms);
        const auto sumFrom = [&]<typename Sum>(int first, Sum sum) {
            for (const float* value = values.data() + first; value != values.data() + terms; ++value)
                sum += squares ? *value * *value : *value;
            return static_cast<float>(sum);
        };
        float inOrder = 0;
        const auto findRounding = [&] {
            const bool isExact = bench::runsExactly([&] { inOrder = sumFrom(0, 0.0F); });
            return bench::roundingOf(&inOrder, 1, {static_cast<double>(terms), 0.5, isExact});
        };
        fillRandom(values, 1);
        bench::Rounding rounding = findRounding();
        QVERIFY(bench::matches(sumFrom(0, 0.0), inOrder, rounding.tolerance));
        if (rounding.mayHideTerm) {
            std::transform(values.data(), values.data() + values.size(), values.data(),
                [](float value) { return std::copysign(0.5F, value); });
            rounding = findRounding();
            QVERIFY(rounding.isExact && bench::matches(sumFrom(0, 0.0), inOrder, rounding.tolerance));
        }
        QVERIFY(!bench::matches(sumFrom(1, 0.0), inOrder, rounding.tolerance));
    }

    // Each weight carries the rounding of the whole sum, though there are as many outputs as inputs.
    void theDefaultToleranceTakesALongSoftmax()
    {
        std::vector<float> weights(1 << 18);
        for (std::size_t i = 0; i < weights.size(); ++i)
            weights[i] = std::exp(static_cast<float>(i * 7919 % 20011) / 1000 - 20);
        const float inOrder = std::accumulate(weights.begin(), weights.end(), 0.0F);
        const auto exact = static_cast<float>(std::accumulate(weights.begin(), weights.end(), 0.0));
        for (float& weight : weights)
            weight /= inOrder;
        const bench::Tolerance tolerance = bench::roundingOf(weights.data(), weights.size(), {1 << 18, 5}).tolerance;
        const float largest = std::ranges::max(weights);
        QVERIFY(bench::matches(largest * inOrder / exact, largest, tolerance));
        QVERIFY(!bench::matches(largest * 1.01F, largest, tolerance));
    }

    void anIntegerKeepsAllItsDigits()
    {
        QCOMPARE(bench::numberText(2147483647), "2147483647");
        QCOMPARE(bench::numberText(0.1F), "0.100000001");
    }

    void aChecksumSeesAnyChangedByte()
    {
        std::vector<unsigned char> bytes(67);
        std::set sums{bench::checksum(bytes.data(), bytes.size())};
        for (unsigned char& byte : bytes) {
            byte = 1;
            sums.insert(bench::checksum(bytes.data(), bytes.size()));
            byte = 0;
        }
        QCOMPARE(sums.size(), bytes.size() + 1);
    }

    void parallelForCoversEachIndexOnce()
    {
        for (const std::size_t size : {0, 1, 2, 255, 257}) {
            std::vector<int> visits(size);
            bench::parallelFor(size, [&](std::size_t begin, std::size_t end) {
                for (std::size_t i = begin; i < end; ++i)
                    ++visits[i];
            });
            QCOMPARE(visits, std::vector<int>(size, 1));
        }
    }

    void randomDataFollowsItsSeed()
    {
        Answer answer;
        fillRandom(answer.actual, 2);
        QVERIFY(answer.check.compare());
        const auto [lowest, highest] = std::minmax_element(answer.actual.data(), answer.actual.data() + count);
        QVERIFY(*lowest >= -1 && *lowest < -0.9F && *highest < 1 && *highest > 0.9F);
    }

    void quartilesInterpolate()
    {
        const bench::Quartiles quartiles = bench::quartilesOf({4s, 1s, 3s, 2s});
        QCOMPARE(quartiles.lower.count(), 1.75);
        QCOMPARE(quartiles.median.count(), 2.5);
        QCOMPARE(quartiles.upper.count(), 3.25);
        QCOMPARE(bench::quartilesOf({7s}).upper.count(), 7.0);
    }

    void samplingStopsWhenSettledOrOutOfTime()
    {
        const bench::StoppingRule rule;
        const auto samples = [](int howMany, double spread) {
            std::vector<Seconds> times;
            times.reserve(howMany);
            for (int i = 0; i < howMany; ++i)
                times.emplace_back(1 + spread * (i % 2));
            return times;
        };
        QVERIFY(rule.isSatisfied(samples(15, 0.001), 1ms));
        QVERIFY(!rule.isSatisfied(samples(14, 0.001), 1ms));
        QVERIFY(!rule.isSatisfied(samples(15, 0.5), 1ms));
        QVERIFY(rule.isSatisfied(samples(15, 0.5), rule.budget));
        QVERIFY(rule.isSatisfied(samples(200, 0.5), 1ms));
        QVERIFY(!rule.isSatisfied(samples(3, 0), rule.budget));
        QVERIFY(rule.isSatisfied(samples(3, 0), 1s));
        QVERIFY(!rule.isSatisfied(samples(2, 0), 1h));
    }

    void optionsTake64BitSizesAndRefuseNonsense()
    {
        QCOMPARE(
            bench::parseOptions({"--sizes", "1,4294967299"}).sizes, (std::vector<std::uint64_t>{1, 4'294'967'299}));
        for (const char* sizes : {"0", "-1", "1,", "1x", "99999999999999999999"})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, std::ignore = bench::parseOptions({"--sizes", sizes}));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, std::ignore = bench::parseOptions({"--sizes"}));
    }

    void toolsThatSerialiseLaunchesAreNoticed()
    {
        const ScopedVariable off("CUDA_LAUNCH_BLOCKING", "0");
        QVERIFY(!bench::launchesMayBlock());
        for (const char* name :
            {"CUDA_LAUNCH_BLOCKING", "NV_COMPUTE_PROFILER_PERFWORKS_DIR", "NV_SANITIZER_INJECTION_PORT_BASE"}) {
            const ScopedVariable on(name, "1");
            QVERIFY(bench::launchesMayBlock());
        }
    }
};

WARPDESK_TEST(HarnessTest)
#include "harness_test.moc"
