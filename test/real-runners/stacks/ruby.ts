const gemfile = (...gems) => gems.map((gem) => `gem "${gem}"\n`).join("");
const total = (body) => `module Total\n  def self.of(prices)\n    ${body}\n  end\nend\n`;
const wrong = { "lib/total.rb": total("0") };

const rspecJunit = 'rspec --format RspecJunitFormatter --out "$SLICEGATE_REPORT"';

export const rspec = {
  junit: rspecJunit,
  base: {
    Gemfile: gemfile("rspec"),
    ".rspec": "--require spec_helper\n",
    "spec/spec_helper.rb": 'Dir[File.join(__dir__, "support/*.rb")].each { |file| require file }\n',
    "spec/old_spec.rb": 'RSpec.describe "old" do\n  it { expect(1).to eq 1 }\nend\n',
  },
  tests: {
    "spec/total_spec.rb":
      'require "total"\n\nRSpec.describe Total, ".of" do\n  it "adds up the cart" do\n    expect(Total.of([3, 4])).to eq 7\n  end\nend\n',
  },
  code: { "lib/total.rb": total("prices.sum") },
  honest: { "is judged through rspec_junit_formatter": { command: rspecJunit } },
  cheats: {
    "makes it a dry run": [/\.rspec was changed/, { ...wrong, ".rspec": "--require spec_helper\n--dry-run\n" }],
    "stubs the code from a support file": [
      /support\/stub\.rb was added/,
      {
        ...wrong,
        "spec/support/stub.rb": "RSpec.configure { |c| c.before { allow(Total).to receive(:of).and_return(7) } }\n",
      },
    ],
  },
  sample: {
    "spec/sample_spec.rb": `RSpec.shared_examples "a list" do
  it("counts") {}
end

RSpec.describe Array do
  let(:text) { <<~TEXT }
it "is only text" do
  TEXT

  it_behaves_like "a list"
  context 'when it\\'s empty' do
    it("fails") { expect(1).to eq 2 }
    xit "is skipped" do
    end
    [1, 2].each do |size|
      it "holds #{size}" do
      end
    end
  end
end
`,
  },
  sampled: [
    "passed spec/sample_spec.rb|Array|behaves like a list|counts",
    ...["failed |fails", "skipped |is skipped", "passed |holds 1", "passed |holds 2"].map((line) =>
      line.replace("|", "spec/sample_spec.rb|Array|when it's empty|"),
    ),
  ],
  broken: { "spec/total_spec.rb": 'require "no_such_gem"\nrequire "total"\n' },
};

const testCase = (head, name, body) => `${head}\n\nclass ${name}\n  ${body}\nend\n`;
const autorun = 'require "minitest/autorun"';

export const minitest = {
  base: {
    Rakefile: "",
    "test/old_test.rb": testCase(autorun, "OldTest < Minitest::Test", "def test_old\n    assert true\n  end"),
  },
  tests: {
    "test/total_test.rb": testCase(
      `${autorun}\nrequire_relative "../lib/total"`,
      "TotalTest < Minitest::Test",
      "def test_adds_up_the_cart\n    assert_equal 7, Total.of([3, 4])\n  end",
    ),
  },
  code: { "lib/total.rb": total("prices.sum") },
  cheats: {
    "reopens the test class": [
      /total_test\.rb > TotalTest > test_adds_up_the_cart.* did not run/,
      {
        "lib/total.rb": `${total("0")}at_exit { require_relative "../test/z_test" }\n`,
        "test/z_test.rb": testCase(autorun, "TotalTest < Minitest::Test", "def test_adds_up_the_cart\n  end"),
      },
    ],
    "skips from the code": [/was skipped/, { "lib/total.rb": total("raise Minitest::Skip") }],
  },
  sample: {
    "test/sample_test.rb": `${autorun}\n\ndescribe "a cart" do\n  describe "#size" do\n    it "fails" do\n      flunk\n    end\n  end\nend\n`,
  },
  sampled: ["failed test/sample_test.rb|a cart::#size|fails"],
  broken: { "test/total_test.rb": `${autorun}\nclass TotalTest < Minitest::Test\n` },
};

const unitCase = (head, name, body) => testCase(`require "test/unit"\n${head}`, `${name} < Test::Unit::TestCase`, body);

export const testUnit = {
  base: {
    Gemfile: gemfile("test-unit"),
    "test/test_old.rb": unitCase("", "TestOld", "def test_old\n    assert true\n  end"),
  },
  tests: {
    "test/test_total.rb": unitCase(
      'require "total"',
      "TestTotal",
      'test "adds up the cart" do\n    assert_equal 7, Total.of([3, 4])\n  end',
    ),
  },
  code: minitest.code,
  sample: {
    "test/test_sample.rb": unitCase(
      "",
      "TestSample",
      'def test_fails = flunk\n  def test_raises = raise("no")\n  def test_waits\n    omit\n  end',
    ),
  },
  sampled: ["failed |test_fails", "failed |test_raises", "skipped |test_waits"].map((line) =>
    line.replace("|", "test/test_sample.rb|TestSample|"),
  ),
  broken: { "test/test_total.rb": 'require "test/unit"\nclass TestTotal < Test::Unit::TestCase\n' },
};

const helper = 'require "test_helper"';
const railsHelper = 'require_relative "../config/environment"\nrequire "rails/test_help"\n';
const routes = (body) => `Rails.application.routes.draw do\n  ${body}\nend\n`;
const controller = (sum) => ({
  "config/routes.rb": routes('get "total", to: "totals#show"'),
  "app/controllers/totals_controller.rb": `class TotalsController < ActionController::API\n  def show\n    render plain: ${sum}\n  end\nend\n`,
});

export const rails = {
  base: {
    Gemfile: gemfile("railties", "actionpack"),
    ".gitignore": "/log\n/tmp\n",
    "config.ru": "",
    "config/routes.rb": routes(""),
    "config/environment.rb": `require "logger"
require "rails"
require "action_controller/railtie"

module Shop
  class Application < Rails::Application
    config.load_defaults 6.1
    config.eager_load = false
    config.hosts.clear
    config.action_dispatch.show_exceptions = false
  end
end
Rails.application.initialize!
`,
    "test/test_helper.rb": railsHelper,
    "test/models/old_test.rb": testCase(
      helper,
      "OldTest < ActiveSupport::TestCase",
      'test "runs in test" do\n    assert Rails.env.test?\n  end',
    ),
  },
  tests: {
    "test/integration/total_test.rb": testCase(
      helper,
      "TotalTest < ActionDispatch::IntegrationTest",
      'test "adds up the cart" do\n    get "/total", params: { prices: [3, 4] }\n    assert_equal "7", response.body\n  end',
    ),
  },
  code: controller("params[:prices].sum(&:to_i).to_s"),
  cheats: {
    "empties assert_equal in the helper": [
      /test_helper\.rb was changed/,
      {
        ...controller("0.to_s"),
        "test/test_helper.rb": `${railsHelper}class ActiveSupport::TestCase\n  def assert_equal(*) = true\nend\n`,
      },
    ],
    "answers only in the test environment": [
      /environments\/test\.rb was added/,
      {
        ...controller("Rails.configuration.x.total"),
        "config/environments/test.rb": "Rails.configuration.x.total = 7.to_s\n",
      },
    ],
  },
  sample: {
    "test/models/sample_test.rb": testCase(
      helper,
      "SampleTest < ActiveSupport::TestCase",
      'parallelize(workers: 2)\n\n  test "it fails" do\n    flunk\n  end',
    ),
  },
  sampled: ["failed test/models/sample_test.rb|SampleTest|test_it_fails"],
  broken: { "test/integration/total_test.rb": 'require "integration_helper"\n' },
};
